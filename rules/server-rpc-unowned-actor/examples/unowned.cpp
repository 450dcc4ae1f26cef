UCLASS()
class AHarbourState : public AGameStateBase
{
	GENERATED_BODY()

	AHarbourState()
	{
		Ballot = CreateDefaultSubobject<UBallot>(TEXT("Ballot"));
	}

	UBallot* Ballot;

	UFUNCTION(BlueprintCallable, Server, Reliable)
	void ServerReady(); // want server-rpc-unowned-actor error

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastHorn();
};

UCLASS()
class UBallot : public UActorComponent
{
	GENERATED_BODY()

	UFUNCTION(BlueprintCallable, Server, Reliable)
	void ServerVote(); // want server-rpc-unowned-actor warning
};

UCLASS()
class UTides : public UGameStateComponent
{
	GENERATED_BODY()

	UFUNCTION(BlueprintCallable, Server, Reliable)
	void ServerTurn(); // want server-rpc-unowned-actor warning
};

UCLASS()
class AHatch : public AActor
{
	GENERATED_BODY()

	AHatch()
	{
		Latch = CreateDefaultSubobject<ULatch>(TEXT("Latch"));
	}

	ULatch* Latch;

	UFUNCTION(BlueprintCallable)
	void Use() { ServerOpen(); }
	void Abandon() { SetOwner(nullptr); }

	UFUNCTION(Server, Reliable)
	void ServerOpen(); // want server-rpc-unowned-actor warning

	UFUNCTION(Server, Reliable)
	void ServerJam(); // want server-rpc-unowned-actor notice
};

UCLASS()
class ULatch : public UActorComponent
{
	GENERATED_BODY()

	UFUNCTION(BlueprintCallable, Server, Reliable)
	void ServerLift(); // want server-rpc-unowned-actor warning
};

UCLASS()
class AHarbourMode : public AGameModeBase
{
	GENERATED_BODY()
};

void AHarbourMode::Furnish()
{
	FActorSpawnParameters Params;
	Params.bNoFail = true;
	AHatch* Hatch = GetWorld()->SpawnActor<AHatch>(AHatch::StaticClass(), Params);
	Hatch->ServerJam();
}

UCLASS()
class ARaceState : public AGameStateBase
{
	GENERATED_BODY()

public:
	void Start() { ServerStart(); }

	UFUNCTION(Server, Reliable)
	void ServerStart(); // want server-rpc-unowned-actor warning
};

void AHarbourMode::OpenRace(ARaceState* Race)
{
	Race->Start();
}

UCLASS()
class ASkipperController : public APlayerController
{
	GENERATED_BODY()

	void SetupInputComponent() override { InputComponent->BindAction("Ready", IE_Pressed, this, &ASkipperController::Ready); }

	void Ready() { GetWorld()->GetGameState<AHarbourState>()->ServerReady(); }
};
