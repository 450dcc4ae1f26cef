UCLASS()
class AClimber : public ACharacter
{
	GENERATED_BODY()

	void SetupPlayerInputComponent(UInputComponent* Input) override
	{
		Input->BindAction("Haul", IE_Pressed, this, &AClimber::Haul);
		Input->BindAction("Rest", IE_Pressed, this, &AClimber::Rest);
	}

	void Haul() { Partner->BeHauled(this); }

	void BeHauled(AClimber* By)
	{
		ServerRise(); // want rpc-wrong-side warning
	}

	// The timer is handed `this`, and comes back to the same pawn.
	void Rest() { GetWorldTimerManager().SetTimer(Pause, this, &AClimber::Wake, 2.f); }
	void Wake() { ServerRise(); }

	UFUNCTION(Server, Reliable)
	void ServerRise();

	AClimber* Partner;
};

void AClimber::ServerRise_Implementation() { UnCrouch(); }
