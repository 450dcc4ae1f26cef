// Only a change of level can end it first.
UCLASS()
class AWindmill : public AActor
{
	GENERATED_BODY()

	void Brake() { GetWorldTimerManager().SetTimer(Rest, [this] { Turn(); }, 5.f, false); } // want missing-removal notice
};

// Its own timer is what ends it.
UCLASS()
class AScarecrow : public APawn
{
	GENERATED_BODY()

	void Burn() { GetWorldTimerManager().SetTimer(Embers, [this] { Destroy(); }, 5.f, false); } // want missing-removal notice
};

UCLASS()
class AHaystack : public AActor
{
	GENERATED_BODY()

	void Soak() { GetWorldTimerManager().SetTimer(Damp, [this] { Dry(); }, 5.f, false); } // want missing-removal warning
	void Eat() { Destroy(); }
};

UCLASS()
class AFarmhand : public APlayerController
{
	GENERATED_BODY()

	void BeginPlay()
	{
		GetWorldTimerManager().SetTimer(Poll, [this] { if (IsLocalController()) { GetWorldTimerManager().ClearTimer(Poll); } }, 1.f, true);
	}

	FTimerHandle Poll;
};
