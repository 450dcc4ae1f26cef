UCLASS()
class AHornet : public APawn
{
	GENERATED_BODY()

public:
	// No player steers it, so a behaviour tree is what calls this.
	UFUNCTION(BlueprintCallable)
	void Sting(AActor* Prey)
	{
		UGameplayStatics::ApplyDamage(Prey, 2.f, nullptr, this, nullptr); // want outcome-without-authority notice
	}

	// Nothing shows a client being given a quarry.
	UFUNCTION(BlueprintCallable)
	void Chase(AActor* Prey) { Quarry = Prey; }

	void Tick(float DeltaSeconds) override
	{
		if (!IsValid(Quarry)) { return; }
		UGameplayStatics::ApplyDamage(Quarry, 1.f, nullptr, this, nullptr); // want outcome-without-authority notice
	}

	AActor* Quarry;
};
