// Blueprints can add these components to a player's pawn too.
UCLASS(meta = (BlueprintSpawnableComponent))
class USatchel : public UActorComponent
{
	GENERATED_BODY()

public:
	UFUNCTION(Server, Reliable)
	void ServerSort(); // want server-rpc-unowned-actor notice
	UFUNCTION(Server, Reliable)
	void ServerSpill(); // want server-rpc-unowned-actor warning

	UFUNCTION(BlueprintCallable)
	void Sort() { ServerSort(); }
};

UCLASS()
class AFlotsam : public AActor
{
	GENERATED_BODY()

	AFlotsam() { Satchel = CreateDefaultSubobject<USatchel>(TEXT("Satchel")); }

	UFUNCTION(BlueprintCallable)
	void Kick() { Satchel->ServerSpill(); }

	USatchel* Satchel;
};

UCLASS(meta = (BlueprintSpawnableComponent))
class ULogbook : public UActorComponent
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable, Server, Reliable)
	void ServerTurnPage(); // want server-rpc-unowned-actor warning
	UFUNCTION(Server, Reliable)
	void ServerSign(); // want server-rpc-unowned-actor warning
};

UCLASS()
class AVoyageState : public AGameStateBase
{
	GENERATED_BODY()

	AVoyageState() { Logbook = CreateDefaultSubobject<ULogbook>(TEXT("Logbook")); }

public:
	ULogbook* Logbook;
};

// Only the host may be shown it.
UCLASS()
class USignButton : public UUserWidget
{
	GENERATED_BODY()

	UFUNCTION(BlueprintCallable)
	void Press() { GetWorld()->GetGameState<AVoyageState>()->Logbook->ServerSign(); }
};
