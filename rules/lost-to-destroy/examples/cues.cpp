UCLASS()
class APowderKeg : public AActor
{
	GENERATED_BODY()

	UPROPERTY()
	UAbilitySystemComponent* Abilities;
};

APowderKeg::APowderKeg()
{
	bReplicates = true;
	Abilities = CreateDefaultSubobject<UAbilitySystemComponent>(TEXT("Abilities"));
}

void APowderKeg::LifeSpanExpired()
{
	Abilities->ExecuteGameplayCue(BlastCue);
	Destroy(); // want lost-to-destroy warning
}

void APowderKeg::NotifyActorBeginOverlap(AActor* Other)
{
	if (!HasAuthority()) { return; }
	UAbilitySystemComponent* Theirs = UAbilitySystemBlueprintLibrary::GetAbilitySystemComponent(Other);
	Theirs->ExecuteGameplayCue(BlastCue);
	Destroy();
}
