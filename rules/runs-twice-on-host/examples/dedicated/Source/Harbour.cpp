UCLASS()
class AFoghorn : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerSound();
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastSound();

	void Blow() { UGameplayStatics::PlaySoundAtLocation(this, Blast, GetActorLocation()); }
};

void AFoghorn::ServerSound_Implementation()
{
	Blow(); // want runs-twice-on-host notice
	MulticastSound();
}

void AFoghorn::MulticastSound_Implementation() { Blow(); }
