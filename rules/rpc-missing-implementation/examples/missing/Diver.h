UCLASS()
class ADiver : public ACharacter
{
	GENERATED_UCLASS_BODY()

	UFUNCTION(Server, Reliable)
	void ServerSurface(); // want rpc-missing-implementation error

	UFUNCTION(Server, Reliable, WithValidation)
	void ServerDive(float Depth); // want rpc-missing-implementation error

	UFUNCTION(Client, Reliable)
	void ClientWarn(int32 Code); // want rpc-missing-implementation error

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastBubbles(); // want rpc-missing-implementation

	void MulticastBubbles_Implementation();

	UFUNCTION(Server, Reliable)
	void ServerRefill(); // want rpc-missing-implementation error
};
