UCLASS()
class APiper : public APawn
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastTune();
	UFUNCTION(Client, Reliable)
	void ClientApplaud();
	UFUNCTION(Server, Reliable)
	void ServerTune();
	UFUNCTION(BlueprintCallable)
	void Encore();

	void Announce();
	void Interrupt();
	UFUNCTION(BlueprintCallable)
	void Cheer();
	void Play();
	void Bow();
	void Either();
};

void APiper::OnRep_PlayerState()
{
	ClientApplaud(); // want rpc-wrong-side warning
	Announce();
	Encore();
	Either();
	Interrupt();
}

void APiper::Announce()
{
	MulticastTune(); // want rpc-wrong-side warning
}

void APiper::Encore()
{
	MulticastTune(); // want rpc-wrong-side warning
}

void APiper::Interrupt()
{
	if (HasAuthority()) return;
	MulticastTune(); // want rpc-wrong-side warning
}

void APiper::SetupPlayerInputComponent(UInputComponent* Input)
{
	Input->BindAction("Play", IE_Pressed, this, &APiper::Play);
	Input->BindAction("Bow", IE_Pressed, this, &APiper::Bow);
}

void APiper::Play()
{
	MulticastTune(); // want rpc-wrong-side notice
	ServerTune();
}

void APiper::Bow()
{
	ClientApplaud(); // want rpc-wrong-side notice
	if (GetLocalRole() == ROLE_AutonomousProxy) ServerTune();
	else if (GetLocalRole() >= ROLE_Authority) MulticastTune();
}

void APiper::PossessedBy(AController* NewController)
{
	ServerTune(); // want rpc-wrong-side notice
	ClientApplaud();
	Either();
}

void APiper::Either()
{
	MulticastTune();
}

void APiper::Cheer()
{
	if (HasAuthority())
	{
		ClientApplaud();
		MulticastTune();
	}
	else
	{
		ClientApplaud(); // want rpc-wrong-side notice
		MulticastTune(); // want rpc-wrong-side error
	}
}

void APiper::EndPlay(EEndPlayReason::Type Reason)
{
	if (!HasAuthority()) MulticastTune(); // want rpc-wrong-side notice
}

void APiper::ServerTune_Implementation()
{
	MulticastTune();
}

void APiper::MulticastTune_Implementation() {}
void APiper::ClientApplaud_Implementation() {}
