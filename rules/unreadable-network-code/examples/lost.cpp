UCLASS()
class AForge : public APawn
{
	GENERATED_BODY()

	UPROPERTY(Replicated) // want unreadable-network-code error
	int32 @ Heat;

	UFUNCTION(Server, Reliable // want unreadable-network-code
	void ServerQuench();

	UFUNCTION(NetMulticast, Unreliable) // want unreadable-network-code
	void MulticastSpark()

	UFUNCTION(Server, Reliable)
	void ServerHammer(int32 Blows);

	UFUNCTION(Server, Reliable)
	void ServerTemper(int32 Minutes);

	UFUNCTION(Server, Reliable)
	void ServerPolish();

	UFUNCTION(Server, Reliable)
	void ServerCool();
};

void AForge::ServerHammer_Implementation(int32 Blows)
{
	Dents = Blows @@ 2; // want unreadable-network-code
}

void AForge::ServerTemper_Implementation(int32 Minutes @) // want unreadable-network-code
{
}

void AForge::ServerPolish_Implementation()
{
	if (Dents > 0)
	{
		Dents = 0;
} // want unreadable-network-code

void AForge::ServerCool_Implementation()
{
	Dents = 1;
}
