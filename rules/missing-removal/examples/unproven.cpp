UCLASS()
class UTideChart : public UUserWidget
{
	GENERATED_BODY()

	static const float BlinkSeconds;
	FTimerHandle BlinkTimer;
};

const float UTideChart::BlinkSeconds = 0.25f;

void UTideChart::NativeConstruct()
{
	GetWorld()->GetGameState<AHarbour>()->OnTide.AddDynamic(this, &UTideChart::Redraw); // want missing-removal notice
}

void UTideChart::NativeOnActivated()
{
	GetWorld()->GetGameState<AHarbour>()->OnStorm.AddDynamic(this, &UTideChart::Redraw); // want missing-removal warning
}

void UTideChart::Blink()
{
	GetWorld()->GetTimerManager().SetTimer(BlinkTimer, [this] { Redraw(); }, BlinkSeconds, false); // want missing-removal notice
}

UCLASS()
class UDiveAbility : public UStudioGameplayAbility
{
	GENERATED_BODY()
};

void UDiveAbility::Submerge()
{
	GetWorld()->GetTimerManager().SetTimer(InheritedTimer, [this] { Surface(); }, 5.f, false); // want missing-removal notice
}

UCLASS()
class ALighthouse : public AActor
{
	GENERATED_BODY()

	UAbilitySystemComponent* Abilities;
};

ALighthouse::ALighthouse()
{
	Abilities = CreateDefaultSubobject<UAbilitySystemComponent>(TEXT("Abilities"));
}

void ALighthouse::ShowDestruction()
{
	Abilities->AddLooseGameplayTag(Tags::Ruined); // want missing-removal notice
}

// Nothing shows that this is the tag which only the server removes.
void ALighthouse::BeginPlay()
{
	Abilities->AddLooseGameplayTag(Charts::FlagOf(this));
}

void ALighthouse::Relight()
{
	if (HasAuthority()) { Abilities->RemoveLooseGameplayTag(Tags::Dark); }
}
