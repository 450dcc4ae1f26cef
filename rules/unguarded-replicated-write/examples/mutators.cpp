UCLASS()
class UPurseComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	void Spend(int32 Amount)
	{
		Shells -= Amount; // want unguarded-replicated-write warning
	}

	UFUNCTION(BlueprintCallable)
	void Spill() { Assign(0); }

private:
	void Assign(int32 Value)
	{
		Shells = Value; // want unguarded-replicated-write warning
	}

	UPROPERTY(Replicated)
	int32 Shells;
};

// A class that leaves the test to its callers throughout.
UCLASS()
class ALedger : public APlayerState
{
	GENERATED_BODY()

public:
	void SetLaps(int32 Value) { Laps = Value; } // want unguarded-replicated-write notice
	void AddLap() { ++Laps; } // want unguarded-replicated-write notice
	void ClearLaps() { Laps = 0; } // want unguarded-replicated-write notice

	UPROPERTY(Replicated)
	int32 Laps;
};

UCLASS()
class ARegatta : public AGameStateBase
{
	GENERATED_BODY()

public:
	void SetCourse(int32 Value) { Course = Value; } // want unguarded-replicated-write warning

	void InitBuoys() { Buoys = 3; } // want unguarded-replicated-write notice

	void NextHeat()
	{
		if (HasAuthority()) { ++Heat; }
	}

	UPROPERTY(Replicated)
	int32 Course;

	UPROPERTY(Replicated)
	int32 Heat;

	UPROPERTY(Replicated)
	int32 Buoys;
};

void ARegattaGameMode::StartPlay()
{
	ARegatta* Regatta = GetGameState<ARegatta>();
	Regatta->SetCourse(1);
	Regatta->InitBuoys();
	Regatta->NextHeat();
	ALedger* Leader = Cast<ALedger>(Regatta->PlayerArray[0]);
	Leader->ClearLaps();
}
