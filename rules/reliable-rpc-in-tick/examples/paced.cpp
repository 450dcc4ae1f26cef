UCLASS()
class AKite : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerNote(float Value);
	UFUNCTION(Server, Reliable)
	void ServerFurl();
	UFUNCTION(Server, Unreliable)
	void ServerHint(float Value);

	bool CanTug() const { return bRested; }
	void Tug();
	void SetHigh(bool bNewHigh);
	void Later();

	bool bHigh, bWasMoving, bRested, bFurled;
	float Waited, NextTime;
	TArray<float> Pending;
};

void AKite::Tick(float DeltaSeconds)
{
	ServerHint(DeltaSeconds);
	SetHigh(GetActorLocation().Z > 500.f);

	const bool bMoving = !GetVelocity().IsZero();
	bool bStarted = false;
	bStarted = bMoving && !bWasMoving;
	bWasMoving = bMoving;
	if (bStarted) ServerNote(1.f);

	Waited += DeltaSeconds;
	if (Waited > 1.f)
	{
		Waited = 0.f;
		ServerNote(2.f);
	}

	static float Unsent = 0.f;
	Unsent += DeltaSeconds;
	if (Unsent > 1.f)
	{
		ServerNote(Unsent);
		Unsent = 0.f;
	}

	if (GetWorld()->GetTimeSeconds() > NextTime) ServerNote(3.f);
	if (GFrameCounter % 60 == 0) ServerNote(4.f);
	if (CanTug()) Tug();
	if (!bFurled) ServerFurl();
	if (HasAuthority()) ServerNote(5.f);

	for (float Value : Pending) ServerNote(Value);
	Pending.Reset();

	if (GetActorLocation().Z < 0.f)
	{
		ServerNote(6.f);
		SetActorTickEnabled(false);
	}
}

void AKite::SetHigh(bool bNewHigh)
{
	if (bHigh == bNewHigh) return;
	bHigh = bNewHigh;
	ServerNote(7.f);
}

void AKite::Tug()
{
	bRested = false;
	ServerNote(8.f);
}

void AKite::SetupPlayerInputComponent(UInputComponent* Input)
{
	Cast<UEnhancedInputComponent>(Input)->BindAction(FireAction, ETriggerEvent::Started, this, &AKite::Later);
	GetWorldTimerManager().SetTimer(Slow, this, &AKite::Later, 0.5f, true);
	GetWorldTimerManager().SetTimer(Once, this, &AKite::Later, 0.01f, false);
	GetWorldTimerManager().SetTimerForNextTick(this, &AKite::Later);
}

void AKite::Later()
{
	ServerNote(9.f);
}

void AKite::ServerFurl_Implementation()
{
	bFurled = true;
}

void AKite::ServerNote_Implementation(float Value) {}
void AKite::ServerHint_Implementation(float Value) {}

UCLASS()
class ABeacon : public APawn
{
	GENERATED_BODY()

	ABeacon() { PrimaryActorTick.TickInterval = 2.f; }
	void Tick(float DeltaSeconds) override { MulticastPing(); }

	UFUNCTION(NetMulticast, Reliable)
	void MulticastPing();
	void MulticastPing_Implementation() {}
};
