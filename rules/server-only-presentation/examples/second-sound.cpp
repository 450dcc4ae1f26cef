UCLASS()
class ACoconutShy : public AActor
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerKnock();
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastThud();

	USoundBase* Thud;
	USoundBase* Fanfare;
};

// Clients get a sound, but not this one.
void ACoconutShy::ServerKnock_Implementation()
{
	MulticastThud();
	UGameplayStatics::PlaySoundAtLocation(this, Fanfare, GetActorLocation()); // want server-only-presentation warning
}

void ACoconutShy::MulticastThud_Implementation()
{
	UGameplayStatics::PlaySoundAtLocation(this, Thud, GetActorLocation());
}
