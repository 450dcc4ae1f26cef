UCLASS()
class ASluice : public AActor // want replication-not-enabled warning
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	float Flow;
};

UCLASS()
class ATidalSluice : public ASluice
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	float Tide;
};

UCLASS()
class AMannequin : public APawn // want replication-not-enabled warning
{
	GENERATED_BODY()

	AMannequin()
	{
		bReplicates = false;
	}

	UPROPERTY(Replicated)
	int32 Pose;
};

UCLASS()
class UPump : public UActorComponent // want replication-not-enabled warning
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	float Pressure;
};

UCLASS(meta = (BlueprintSpawnableComponent))
class UHorn : public UActorComponent // want replication-not-enabled warning
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerSound();
};

UCLASS()
class UBell : public UActorComponent // want replication-not-enabled notice
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerRing();
};

UCLASS(meta = (BlueprintSpawnableComponent))
class UValveWheel : public UStaticMeshComponent // want replication-not-enabled notice
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	float Turn;
};

UCLASS()
class AShip : public APawn
{
	GENERATED_BODY()

	AShip()
	{
		Pump = CreateDefaultSubobject<UPump>(TEXT("Pump"));
		Bell = CreateDefaultSubobject<UBell>(TEXT("Bell"));
		Hull = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Hull"));
		Hull->SetIsReplicated(true);
	}

	UPump* Pump;
	UBell* Bell;
	UStaticMeshComponent* Hull;
};

UCLASS()
class UChartScreen : public UUserWidget // want replication-not-enabled warning
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerPlotCourse();
};

UCLASS()
class ULogbook : public UObject // want replication-not-enabled warning
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	int32 Pages;
};

// Only the server calls its RPC, which then runs as a plain function.
UCLASS()
class UTonic : public UObject // want replication-not-enabled notice
{
	GENERATED_BODY()

public:
	UFUNCTION(Server, Reliable)
	void ServerDrink();
};

void AInfirmaryGameMode::Treat(UTonic* Tonic)
{
	if (HasAuthority()) { Tonic->ServerDrink(); }
}
