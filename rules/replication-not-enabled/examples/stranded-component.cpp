UCLASS()
class ABarricade : public AActor // want replication-not-enabled warning
{
	GENERATED_BODY()
};

ABarricade::ABarricade()
{
	Abilities = CreateDefaultSubobject<UAbilitySystemComponent>(TEXT("Abilities"));
	Abilities->SetIsReplicated(true);
}

UCLASS()
class APalisade : public AActor
{
	GENERATED_BODY()
};

APalisade::APalisade()
{
	bReplicates = true;
	Abilities = CreateDefaultSubobject<UAbilitySystemComponent>(TEXT("Abilities"));
	Abilities->SetIsReplicated(true);
}

UCLASS()
class AScarecrow : public AActor
{
	GENERATED_BODY()
};

AScarecrow::AScarecrow()
{
	Abilities = CreateDefaultSubobject<UAbilitySystemComponent>(TEXT("Abilities"));
	Abilities->SetIsReplicated(false);
}
