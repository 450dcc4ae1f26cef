UCLASS()
class AScout : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Unreliable) void ServerPace();
	UFUNCTION(Server, Unreliable) void ServerSignal();
	UFUNCTION(Server, Unreliable) void ServerLook();
	UFUNCTION(Server, Reliable) void ServerGreet();
	UFUNCTION(Client, Reliable) void ClientBrief();

	void Signal() { bSignalling = true; }

	bool bSignalling = false;
};

void AScout::SetupPlayerInputComponent(UInputComponent* Input)
{
	Input->BindAction("Signal", IE_Pressed, this, &AScout::Signal);
}

void AScout::Tick(float DeltaSeconds)
{
	if (!HasAuthority()) { ServerPace(); } // want rpc-wrong-side warning
	if (IsLocallyControlled()) { ServerLook(); }
	// Only the owner's input raises the flag.
	if (bSignalling) { ServerSignal(); }
}

void AScout::OnRep_PlayerState()
{
	ServerGreet(); // want rpc-wrong-side notice
}

void AScout::PossessedBy(AController* Player)
{
	if (GetNetMode() == NM_DedicatedServer) { ClientBrief(); } // want rpc-wrong-side warning
}
