// The server sees the overlap too, and springs the trap by itself.
UCLASS()
class APitfall : public AActor
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerSpring(); // want server-rpc-unowned-actor notice
	UFUNCTION(Server, Reliable)
	void ServerMark(); // want server-rpc-unowned-actor warning
};

void APitfall::NotifyActorBeginOverlap(AActor* Other)
{
	ServerSpring();
	if (Cast<APawn>(Other)->IsLocallyControlled()) { ServerMark(); }
}

UCLASS()
class AMule : public APawn
{
	GENERATED_BODY()

public:
	AMule() { AutoPossessAI = EAutoPossessAI::Spawned; }

	UFUNCTION(Server, Reliable)
	void ServerKneel(); // want server-rpc-unowned-actor warning
};

UCLASS()
class UStableMenu : public UUserWidget
{
	GENERATED_BODY()

	void NativeOnKeyDown() override { Mule->ServerKneel(); }

	AMule* Mule;
};
