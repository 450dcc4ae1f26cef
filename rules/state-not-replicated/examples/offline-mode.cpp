UCLASS()
class ARower : public APawn
{
	GENERATED_BODY()

public:
	ARower() { bReplicates = true; }
	void HoldOars() { bOarsHeld = true; }

	virtual void Tick(float DeltaSeconds) override { Oars->SetVisibility(bOarsHeld); }

	bool bOarsHeld; // want state-not-replicated notice
};

UCLASS()
class AOfflineRegatta : public AGameModeBase
{
	GENERATED_BODY()

	void Coach(ARower* Rower) { Rower->HoldOars(); }
};
