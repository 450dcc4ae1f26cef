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
		if (Air <= 0.f) { Inhale(); }
	}

	// A late joiner stands elsewhere by now.
	void MarkEntry()
	{
		Entry = GetActorLocation(); // want unguarded-replicated-write warning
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
		if (HasAuthority()) { SetActorLocation(Entry); }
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
};
