UCLASS()
class ADrover : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerWhistle();

	UFUNCTION(Server, Reliable)
	void ServerCrack();

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastCrack();

	UFUNCTION(Server, Reliable)
	void ServerHerd();

	void Whistle();
	void WhistleOnce();
	void Crack();
	void Herd();
	void PlayCrack() { UGameplayStatics::PlaySoundAtLocation(this, Whip, GetActorLocation()); }
	void StartHerding();

	FOrderEvent OnOrder;
	bool bHerding;
};

void ADrover::SetupPlayerInputComponent(UInputComponent* Input)
{
	Input->BindAction("Whistle", IE_Pressed, this, &ADrover::Whistle);
	Input->BindAction("Call", IE_Pressed, this, &ADrover::WhistleOnce);
	Input->BindAction("Crack", IE_Pressed, this, &ADrover::Crack);
	Input->BindAction("Herd", IE_Pressed, this, &ADrover::Herd);
}

void ADrover::Whistle()
{
	ServerWhistle();
	OnOrder.Broadcast(); // want runs-twice-on-host warning
}

void ADrover::WhistleOnce()
{
	ServerWhistle();
	if (!HasAuthority()) { OnOrder.Broadcast(); }
}

void ADrover::ServerWhistle_Implementation()
{
	OnOrder.Broadcast();
}

// The multicast spares remote players a second crack, but not the host.
void ADrover::Crack()
{
	PlayCrack(); // want runs-twice-on-host warning
	ServerCrack();
}

void ADrover::ServerCrack_Implementation()
{
	MulticastCrack();
}

void ADrover::MulticastCrack_Implementation()
{
	if (IsLocallyControlled() && !HasAuthority()) { return; }
	PlayCrack();
}

// The second run stops at the flag.
void ADrover::Herd()
{
	StartHerding();
	ServerHerd();
}

void ADrover::ServerHerd_Implementation()
{
	StartHerding();
}

void ADrover::StartHerding()
{
	if (bHerding) { return; }
	bHerding = true;
	OnOrder.Broadcast();
}
