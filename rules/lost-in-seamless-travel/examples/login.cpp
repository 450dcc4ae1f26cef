UCLASS()
class ACampState : public APlayerState
{
	GENERATED_BODY()

public:
	UPROPERTY(Replicated)
	FName Patrol; // want lost-in-seamless-travel warning
	// The next mode sets it afresh.
	UPROPERTY(Replicated)
	int32 Badges;
};

UCLASS()
class ACampMode : public AGameModeBase
{
	GENERATED_BODY()

	ACampMode() { bUseSeamlessTravel = true; }

	void PostLogin(APlayerController* Scout) override
	{
		Scout->GetPlayerState<ACampState>()->Patrol = NextPatrol();
		Scout->GetPlayerState<ACampState>()->Badges = 1;
	}
};

UCLASS()
class AHikeMode : public AGameModeBase
{
	GENERATED_BODY()

	void SetOut(ACampState* Scout) { Scout->Badges = 3; }

	void Arrive(ACampState* Scout)
	{
		Winner = Scout->Patrol;
		Record = Scout->Badges;
	}

	void Tick(float DeltaSeconds) override
	{
		SetOut(Leader);
		Arrive(Leader);
	}

	ACampState* Leader;
	FName Winner;
	int32 Record;
};
