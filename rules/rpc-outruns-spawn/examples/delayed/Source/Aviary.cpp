UCLASS()
class AKeeper : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Client, Reliable)
	void ClientAdopt(APawn* Chick);

	UFUNCTION(Client, Unreliable)
	void ClientGlance(APawn* Chick);
};

void AKeeper::PossessedBy(AController* NewController)
{
	APawn* Chick = GetWorld()->SpawnActor<APawn>(ChickClass);
	ClientAdopt(Chick);
	ClientGlance(Chick); // want rpc-outruns-spawn warning
}

void AKeeper::ClientAdopt_Implementation(APawn* Chick)
{
	OnAdopted.Broadcast(Chick);
}

void AKeeper::ClientGlance_Implementation(APawn* Chick)
{
	OnGlanced.Broadcast(Chick);
}
