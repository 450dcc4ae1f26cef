UCLASS()
class ASluice : public AActor
{
	GENERATED_BODY()

	ASluice()
	{
		SetReplicates(true);
	}
};

UCLASS()
class ATidalSluice : public ASluice
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	float Tide;
};

UCLASS()
class ASailor : public ACharacter
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	int32 Watch;
};

UCLASS(Abstract)
class AFloat : public AActor
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	float Bob;
};

UCLASS()
class ABuoy : public AFloat
{
	GENERATED_BODY()

	ABuoy()
	{
		bReplicates = true;
	}
};

UCLASS()
class UPump : public UActorComponent
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	float Pressure;
};

UCLASS()
class UWinch : public UActorComponent
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	float Slack;
};

UCLASS()
class UHorn : public UActorComponent
{
	GENERATED_BODY()

	void BeginPlay() override { SetIsReplicated(true); }

	UPROPERTY(Replicated)
	float Pitch;
};

UCLASS()
class AShip : public APawn
{
	GENERATED_BODY()

	AShip()
	{
		Pump = CreateDefaultSubobject<UPump>(TEXT("Pump"));
		Pump->SetIsReplicated(true);
		Gear = CreateDefaultSubobject<UWinch>(TEXT("Gear"));
		Gear->SetIsReplicated(true);
	}

	UPump* Pump;
	UActorComponent* Gear;
};

UCLASS()
class ULogbook : public UObject
{
	GENERATED_BODY()

	bool IsSupportedForNetworking() const override { return true; }

	UPROPERTY(Replicated)
	int32 Pages;
};

UCLASS()
class UCrewStats : public UAttributeSet
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	FGameplayAttributeData Morale;
};

UCLASS()
class AChest : public APluginContainer
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	int32 Planks;
};

UCLASS()
class ACrane : public AActor
{
	GENERATED_BODY()

	ACrane();

	UPROPERTY(Replicated)
	float Reach;
};
