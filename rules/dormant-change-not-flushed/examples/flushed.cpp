UCLASS()
class AMilestone : public AActor
{
	GENERATED_BODY()

	AMilestone() { NetDormancy = DORM_Initial; }

	// An actor that starts dormant sends nothing of its start-up either.
	void BeginPlay() override
	{
		if (HasAuthority()) { Miles = 12; } // want dormant-change-not-flushed warning
	}

	void Repaint()
	{
		if (!HasAuthority()) { return; }
		ForceNetUpdate();
		Recount();
	}

	void Recount() { ++Miles; }

	UPROPERTY(Replicated)
	int32 Miles;
};

// It is awake whenever it changes.
UCLASS()
class AWindmill : public AActor
{
	GENERATED_BODY()

	AWindmill() { NetDormancy = DORM_DormantAll; }
	void Release() { SetNetDormancy(DORM_Awake); }

	void Tick(float DeltaSeconds) override
	{
		if (HasAuthority()) { Turns += DeltaSeconds; }
	}

	UPROPERTY(Replicated)
	float Turns;
};
