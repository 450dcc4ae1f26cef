UCLASS()
class UStaminaSet : public UAttributeSet
{
	GENERATED_BODY()

public:
	UPROPERTY(Replicated)
	FGameplayAttributeData Breath;
};

UCLASS()
class ASwimmer : public ACharacter
{
	GENERATED_BODY()

	void OnRep_PlayerState() override
	{
		Stamina->SetBreath(100.f); // want unguarded-replicated-write warning
	}

	void PossessedBy(AController* By) override
	{
		Stamina->SetBreath(100.f);
		SetLane(4);
	}

	void BeginPlay() override
	{
		SetLane(1);
		// Nothing ever changes it.
		Lengths = 8; // want unguarded-replicated-write notice
		MarkEntry();
		Turn(0);
		if (Air <= 0.f) { Inhale(); }
	}

	// Only a Blueprint reads it, but it changes in play.
	void Turn(int32 Count)
	{
		Turns = Count; // want unguarded-replicated-write warning
	}

	// No client reads it.
	void MarkEntry()
	{
		Entry = GetActorLocation(); // want unguarded-replicated-write notice
	}

	// Its caller leaves a value that has come from the server alone.
	void Inhale()
	{
		Air = FMath::FRand(); // want unguarded-replicated-write notice
	}

	void Tick(float DeltaSeconds) override
	{
		Board->SetText(FText::AsNumber(Lane));
		Gauge->SetPercent(Air);
		if (HasAuthority()) { SetActorLocation(Entry); Turn(Turns + 1); }
	}

	// A test for a change does not protect the server's value.
	void SetLane(int32 NewLane)
	{
		if (Lane == NewLane) { return; }
		Lane = NewLane; // want unguarded-replicated-write warning
	}

	UStaminaSet* Stamina;
	UPROPERTY(Replicated)
	int32 Lane;
	UPROPERTY(Replicated)
	int32 Lengths;
	UPROPERTY(Replicated)
	FVector Entry;
	UPROPERTY(Replicated)
	float Air;
	UPROPERTY(Replicated, BlueprintReadOnly)
	int32 Turns;
};
