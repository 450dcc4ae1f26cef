UCLASS()
class AShark : public ACharacter
{
	GENERATED_BODY()

	AShark()
	{
		Abilities = CreateDefaultSubobject<UAbilitySystemComponent>(TEXT("Abilities")); // want replication-cost notice
	}
};

UCLASS()
class AEel : public ACharacter
{
	GENERATED_BODY()

	AEel()
	{
		Abilities = CreateDefaultSubobject<UAbilitySystemComponent>(TEXT("Abilities"));
		Abilities->SetReplicationMode(EGameplayEffectReplicationMode::Mixed); // want replication-cost notice
	}
};

UCLASS()
class AHarbourState : public AGameStateBase
{
	GENERATED_BODY()

	AHarbourState()
	{
		Abilities = CreateDefaultSubobject<UAbilitySystemComponent>(TEXT("Abilities"));
		Abilities->SetReplicationMode(EGameplayEffectReplicationMode::Mixed); // want replication-cost notice
	}
};

UCLASS()
class ACrewState : public APlayerState
{
	GENERATED_BODY()

	ACrewState()
	{
		Abilities = CreateDefaultSubobject<UAbilitySystemComponent>(TEXT("Abilities"));
		Abilities->SetReplicationMode(EGameplayEffectReplicationMode::Minimal); // want replication-cost notice
	}
};

UCLASS()
class AMine : public AActor
{
	GENERATED_BODY()

	AMine()
	{
		Abilities = CreateDefaultSubobject<UAbilitySystemComponent>(TEXT("Abilities"));
		Abilities->SetReplicationMode(EGameplayEffectReplicationMode::Full); // want replication-cost notice
	}
};

UCLASS()
class ABuoy : public AActor
{
	GENERATED_BODY()

	ABuoy()
	{
		bReplicates = true; // want replication-cost notice
	}
};

UCLASS()
class ALighthouse : public AActor
{
	GENERATED_BODY()

	ALighthouse()
	{
		const float Range = 500.f * 100.f;
		SetNetCullDistanceSquared(FMath::Square(Range)); // want replication-cost notice
	}
};

UCLASS()
class AStorm : public AActor
{
	GENERATED_BODY()

	AStorm()
	{
		NetCullDistanceSquared = FLT_MAX; // want replication-cost notice
	}
};

UCLASS()
class ACrab : public AActor
{
	GENERATED_BODY()

	ACrab()
	{
		NetCullDistanceSquared = 5000.f; // want replication-cost notice
	}
};

UCLASS()
class ASail : public APawn
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	TObjectPtr<UMaterialInterface> Cloth; // want replication-cost notice
};

UCLASS()
class UHarbourSettings : public UDeveloperSettings
{
	GENERATED_BODY()

	UPROPERTY(Config)
	bool bUseReplicationGraph = false; // want replication-cost notice
};

void FHarbourModule::StartupModule()
{
	UReplicationDriver::CreateReplicationDriverDelegate().BindStatic(&MakeGraph); // want replication-cost notice
}
