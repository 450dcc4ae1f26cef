UCLASS()
class AAnglerController : public APlayerController
{
	GENERATED_BODY()
public:
	UFUNCTION(Client, Reliable)
	void ClientShowBite();
};

UCLASS()
class AFloat : public AActor
{
	GENERATED_BODY()

	// The only controller that a client has is the one that the call is for.
	void NotifyActorBeginOverlap(AActor* Other) override
	{
		if (HasAuthority()) { return; }
		if (AAnglerController* Angler = Cast<AAnglerController>(GetInstigatorController()))
		{
			Angler->ClientShowBite(); // want rpc-wrong-side notice
		}
	}
};
