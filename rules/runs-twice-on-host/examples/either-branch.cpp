UCLASS()
class ABellRinger : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(BlueprintCallable)
	void Pull();
	UFUNCTION(Server, Reliable)
	void ServerPull();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastPull();

	void Swing();
	void Toll() { UGameplayStatics::PlaySoundAtLocation(this, Bell, GetActorLocation()); }

	EGrip Grip;
};

void ABellRinger::Pull()
{
	Swing(); // want runs-twice-on-host warning
	ServerPull();
}

void ABellRinger::ServerPull_Implementation() { MulticastPull(); }
void ABellRinger::MulticastPull_Implementation() { Swing(); }

// The first branch runs once, but nothing stops the second from running twice.
void ABellRinger::Swing()
{
	if (Grip == EGrip::Slipping)
	{
		Toll();
		Grip = EGrip::Firm;
		return;
	}
	if (Grip == EGrip::Firm) { Toll(); }
}
