UCLASS()
class AArcher : public ACharacter
{
	GENERATED_BODY()

	void SetupPlayerInputComponent(UInputComponent* Input) override
	{
		Input->BindAction("Loose", IE_Pressed, this, &AArcher::Loose);
		Input->BindAction("Draw", IE_Pressed, this, &AArcher::Draw);
		Input->BindAction("Kneel", IE_Pressed, this, &AArcher::Kneel);
	}

	// Each refusal sends the true count back.
	void Loose()
	{
		--Arrows; // want unguarded-replicated-write notice
		ServerLoose();
	}

	void Draw() { SetDrawn(true); }
	void SetDrawn(bool bOn)
	{
		bDrawn = bOn; // want unguarded-replicated-write warning
		ServerSetDrawn(bOn);
	}

	// The notify keeps what the player holds down.
	void Kneel()
	{
		bKneeling = bKneelHeld = true;
		ServerKneel();
	}

	UFUNCTION()
	void OnRep_Kneeling()
	{
		if (IsLocallyControlled()) { bKneeling = bKneelHeld; }
	}

	UFUNCTION(Server, Reliable)
	void ServerLoose();
	UFUNCTION(Server, Reliable)
	void ServerSetDrawn(bool bOn);
	UFUNCTION(Server, Reliable)
	void ServerKneel();
	UFUNCTION(Client, Reliable)
	void ClientRecount(int32 Count);

	void ServerLoose_Implementation()
	{
		if (Arrows > 0) { --Arrows; }
		else { ClientRecount(Arrows); }
	}
	void ServerSetDrawn_Implementation(bool bOn) { bDrawn = bOn; }
	void ServerKneel_Implementation() { bKneeling = true; }
	void ClientRecount_Implementation(int32 Count) { Arrows = Count; } // want unguarded-replicated-write notice

	UPROPERTY(Replicated)
	int32 Arrows;
	UPROPERTY(Replicated)
	bool bDrawn;
	UPROPERTY(ReplicatedUsing = OnRep_Kneeling)
	bool bKneeling;
	bool bKneelHeld;
};
