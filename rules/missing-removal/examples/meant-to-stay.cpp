UCLASS()
class ARegattaMode : public AGameModeBase
{
	GENERATED_BODY()
};

void ARegattaMode::Outfit(UAbilitySystemComponent* Racer)
{
	Racer->GiveAbility(FGameplayAbilitySpec(Row)); // want missing-removal notice
}

UCLASS()
class ARower : public ACharacter
{
	GENERATED_BODY()

public:
	void Splash(float Seconds = 0.2f);
	void Drift(float Seconds);

	UAbilitySystemComponent* Abilities;
};

ARower::ARower() { Abilities = CreateDefaultSubobject<UAbilitySystemComponent>(TEXT("Abilities")); }

void ARower::InitCrew()
{
	Abilities->AddLooseGameplayTag(Tags::Faction::Harbour); // want missing-removal notice
	Abilities->AddLooseGameplayTags(StartingTraits); // want missing-removal notice
	Abilities->AddLooseGameplayTag(Tags::State::Winded); // want missing-removal warning
}

void ARower::PossessedBy(AController* NewController)
{
	GetWorld()->GetGameState<ARegattaState>()->OnHorn.AddUObject(this, &ARower::Heave); // want missing-removal notice
}

void ARower::Heave()
{
	Splash();
	Splash(0.5f);
	Drift(0.5f);
	Drift(4.f);
}

void ARower::Splash(float Seconds)
{
	FTimerHandle Timer;
	GetWorldTimerManager().SetTimer(Timer, [this] { Jump(); }, Seconds, false); // want missing-removal notice
}

void ARower::Drift(float Seconds)
{
	FTimerHandle Timer;
	GetWorldTimerManager().SetTimer(Timer, [this] { Jump(); }, Seconds, false); // want missing-removal warning
}

UCLASS()
class AOar : public AActor
{
	GENERATED_BODY()
};

void AOar::Equip(ARower* Rower)
{
	Rower->Abilities->ApplyGameplayEffectToSelf(Grip, 1.f, FGameplayEffectContextHandle()); // want missing-removal notice
	Rower->Abilities->GiveAbility(FGameplayAbilitySpec(Feather)); // want missing-removal warning
}

void AOar::Unequip(ARower* Rower) { Rower->RemoveEffectsTagged(GripTag); }
