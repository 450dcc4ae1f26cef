UCLASS()
class ALantern : public APawn
{
	GENERATED_BODY()

	virtual void BeginPlay() override
	{
		Capacity = 10;
		Oil = Capacity; // want unguarded-replicated-write warning
	}

	virtual void PossessedBy(AController* By) override
	{
		--Oil;
		bLit = true;
	}

	virtual void Tick(float DeltaSeconds) override { Flame->SetIntensity(Oil); }

	UFUNCTION(Client, Reliable)
	void ClientLight();
	void ClientLight_Implementation()
	{
		bLit = true; // want unguarded-replicated-write notice
	}

	UPROPERTY(Replicated)
	int32 Capacity;
	UPROPERTY(Replicated)
	int32 Oil;
	UPROPERTY(Replicated)
	bool bLit;
};
