USTRUCT()
struct FPermits
{
	GENERATED_BODY()

	bool bRow = true;
	bool bLook = true;
};

UCLASS()
class AOarsmanController : public APlayerController
{
	GENERATED_BODY()

public:
	void AllowRowing(bool bAllowed) { Permits.bRow = bAllowed; }
	void AllowSinging(bool bAllowed) { bMaySing = bAllowed; }

	UFUNCTION(Client, Reliable)
	void ClientAllow(bool bAllowed);
	void ClientAllow_Implementation(bool bAllowed)
	{
		AllowRowing(bAllowed);
		AllowSinging(bAllowed);
	}

	void SetupInputComponent() override { InputComponent->BindAxis("Row", this, &AOarsmanController::Row); }

	void Row(float Value)
	{
		Permits.bLook = Value == 0.f;
		if (Permits.bRow && bMaySing) { GetPawn()->AddMovementInput(FVector::ForwardVector, Value); }
	}

	FPermits Permits; // want state-not-replicated warning
	bool bMaySing;
};

UCLASS()
class AGalleyMode : public AGameModeBase
{
	GENERATED_BODY()

	// It forgets the RPC.
	void Chain(AOarsmanController* Oarsman) { Oarsman->AllowRowing(false); }

	void Hush(AOarsmanController* Oarsman)
	{
		Oarsman->AllowSinging(false);
		Oarsman->ClientAllow(false);
	}
};
