UCLASS()
class AJuggler : public ACharacter
{
	GENERATED_BODY()
public:
	UPROPERTY(Replicated) bool bMidThrow;
	UPROPERTY(Replicated) int32 Catches;
	UPROPERTY(Replicated) bool bDizzy;
	UPROPERTY(Replicated) AActor* Stage;
	UPROPERTY(Replicated) float Fee;
	UPROPERTY(EditAnywhere) float FeePerBall;

	void BeginPlay() override
	{
		Abilities->RegisterGameplayTagEvent(DizzyTag).AddUObject(this, &AJuggler::OnDizzy);
		WorkOutFee();
	}

	void Tick(float DeltaSeconds) override
	{
		if (Stage) { return; }
		Stage = FindStage(); // want unguarded-replicated-write notice
	}

	void PossessedBy(AController* By) override { Catches = 0; }

	void TakeBow()
	{
		if (!HasAuthority()) { return; }
		WorkOutFee();
	}

	void Land()
	{
		bMidThrow = false; // want unguarded-replicated-write notice
	}

	// A client can add one to a count that already includes it.
	void Catch()
	{
		Catches = Catches + 1; // want unguarded-replicated-write warning
	}

private:
	void OnDizzy(FGameplayTag Tag, int32 Count)
	{
		bDizzy = Count > 0; // want unguarded-replicated-write notice
	}

	void WorkOutFee()
	{
		Fee = FeePerBall * 3; // want unguarded-replicated-write notice
	}
};

UCLASS()
class UCatchNotify : public UAnimNotify
{
	GENERATED_BODY()

	void Notify(USkeletalMeshComponent* Mesh, UAnimSequenceBase* Animation) override
	{
		AJuggler* Juggler = Cast<AJuggler>(Mesh->GetOwner());
		Juggler->Land();
		Juggler->Catch();
	}
};
