UCLASS()
class AWindmill : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerTopple();

	UFUNCTION(Server, Reliable)
	void ServerTrim();

	UFUNCTION(Server, Reliable)
	void ServerJam();

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastGust();

	UFUNCTION()
	void OnRep_Fallen() { Sails->SetVisibility(false); }

	UPROPERTY(ReplicatedUsing = OnRep_Fallen)
	bool bFallen;

	bool bToppling; // want state-not-replicated notice
	bool bTrimming; // want state-not-replicated notice
	bool bJammed; // want state-not-replicated warning
};

void AWindmill::ServerTopple_Implementation()
{
	bToppling = true;
	bFallen = true;
}

void AWindmill::ServerTrim_Implementation()
{
	if (Sails->IsTurning()) { bTrimming = true; }
	Sails->Trim();
	bTrimming = false;
}

void AWindmill::ServerJam_Implementation()
{
	bJammed = true;
}

void AWindmill::MulticastGust_Implementation()
{
	if (bToppling || bTrimming || bJammed) { return; }
	UGameplayStatics::PlaySoundAtLocation(this, Creak, GetActorLocation());
}
