UCLASS()
class AShark : public ACharacter
{
	GENERATED_BODY()

	AShark()
	{
		Abilities = CreateDefaultSubobject<UAbilitySystemComponent>(TEXT("Abilities"));
		Abilities->SetReplicationMode(EGameplayEffectReplicationMode::Minimal);
	}
};

UCLASS()
class ACrewState : public APlayerState
{
	GENERATED_BODY()

	ACrewState()
	{
		Abilities = CreateDefaultSubobject<UAbilitySystemComponent>(TEXT("Abilities"));
		Abilities->SetReplicationMode(EGameplayEffectReplicationMode::Mixed);
	}
};

UCLASS()
class ASailor : public ACharacter
{
	GENERATED_BODY()

	ASailor()
	{
		Abilities = CreateDefaultSubobject<UAbilitySystemComponent>(TEXT("Abilities"));
		Abilities->SetReplicationMode(EGameplayEffectReplicationMode::Mixed);
	}

	void SetupPlayerInputComponent(UInputComponent* Input) override
	{
		Input->BindAction("Jump", IE_Pressed, this, &ACharacter::Jump);
	}
};

UCLASS()
class UQuietAbilities : public UAbilitySystemComponent
{
	GENERATED_BODY()

	UQuietAbilities()
	{
		ReplicationMode = EGameplayEffectReplicationMode::Minimal;
	}
};

UCLASS()
class AEel : public ACharacter
{
	GENERATED_BODY()

	AEel()
	{
		Abilities = CreateDefaultSubobject<UQuietAbilities>(TEXT("Abilities"));
	}
};

UCLASS()
class ABuoy : public AActor
{
	GENERATED_BODY()

	ABuoy()
	{
		bReplicates = true;
		NetCullDistanceSquared = 8000.f * 8000.f;
	}
};

UCLASS()
class ABellBuoy : public ABuoy
{
	GENERATED_BODY()

	ABellBuoy()
	{
		bReplicates = true;
	}
};

UCLASS()
class AOar : public AActor
{
	GENERATED_BODY()

	AOar()
	{
		bReplicates = true;
		bNetUseOwnerRelevancy = true;
	}
};

UCLASS()
class AWeather : public AInfo
{
	GENERATED_BODY()

	AWeather()
	{
		bReplicates = true;
		bAlwaysRelevant = true;
	}
};

UCLASS()
class ASail : public APawn
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	FName ClothId;
};
