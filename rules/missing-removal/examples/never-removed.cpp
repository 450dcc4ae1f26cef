UCLASS()
class ATotem : public AActor
{
	GENERATED_BODY()

	FGameplayAbilitySpecHandle ChantHandle;
	FGameplayAbilitySpecHandle DanceHandle;
	FActiveGameplayEffectHandle WardHandle;
	FGameplayMessageListenerHandle DuskListener;
	FTimerHandle FadeTimer;
	FTimerHandle PulseTimer;
};

void ATotem::Bless(UAbilitySystemComponent* Pilgrim)
{
	ChantHandle = Pilgrim->GiveAbility(FGameplayAbilitySpec(Chant));
	DanceHandle = Pilgrim->GiveAbility(FGameplayAbilitySpec(Dance)); // want missing-removal warning
	WardHandle = Pilgrim->ApplyGameplayEffectToSelf(Ward, 1.f, Pilgrim->MakeEffectContext()); // want missing-removal warning
	Pilgrim->AddLooseGameplayTag(TAG_Blessed);
	Pilgrim->AddLooseGameplayTag(TAG_Glowing); // want missing-removal warning
	Pilgrim->AddGameplayCue(TAG_Cue_Halo); // want missing-removal warning
}

void ATotem::Dismiss(UAbilitySystemComponent* Pilgrim)
{
	Pilgrim->ClearAbility(ChantHandle);
	Pilgrim->RemoveLooseGameplayTag(TAG_Blessed);
	Pilgrim->RemoveGameplayCue(TAG_Cue_Smoke);
}

// A query on another occasion says nothing of the effect whose handle is kept.
void ATotem::Purge(UAbilitySystemComponent* Pilgrim)
{
	Pilgrim->RemoveActiveEffectsWithTags(Curses);
}

void ATotem::Teach(UAbilitySystemComponent* Pilgrim)
{
	Pilgrim->GiveAbility(FGameplayAbilitySpec(Whistle)); // want missing-removal warning
}

void ABrazier::Warm(UAbilitySystemComponent* Pilgrim)
{
	const FGameplayEffectSpecHandle Spec = Pilgrim->MakeOutgoingSpec(InfiniteWarmth, 1.f, Pilgrim->MakeEffectContext());
	Pilgrim->ApplyGameplayEffectSpecToSelf(*Spec.Data.Get()); // want missing-removal warning
}

void ATotem::BeginPlay()
{
	DuskListener = UGameplayMessageSubsystem::Get(this).RegisterListener(TAG_Dusk, this, &ATotem::OnDusk); // want missing-removal notice
	UGameplayCueManager* Cues = UAbilitySystemGlobals::Get().GetGameplayCueManager();
	Cues->AddGameplayCueNotifyPath(TEXT("/Game/Totem/Cues")); // want missing-removal warning
	FCoreDelegates::OnEndFrame.AddLambda([this] { Flicker(); }); // want missing-removal warning
	GetWorldTimerManager().SetTimer(FadeTimer, [this] { Fade(); }, 9.f, false); // want missing-removal notice
	GetWorldTimerManager().SetTimer(PulseTimer, [this] { Pulse(); }, 1.f, true);
}

void ATotem::EndPlay(const EEndPlayReason::Type Reason)
{
	// Neither of these can find a plain lambda.
	FCoreDelegates::OnEndFrame.RemoveAll(this);
	GetWorldTimerManager().ClearAllTimersForObject(this);
	GetWorldTimerManager().ClearTimer(PulseTimer);
}

void ATotem::Ring()
{
	FTimerDelegate Later;
	Later.BindLambda([this] { Echo(); });
	FTimerHandle Unkept;
	GetWorldTimerManager().SetTimer(Unkept, Later, 2.f, false); // want missing-removal notice
}

void ATotem::Kneel(UEnhancedInputLocalPlayerSubsystem* Input)
{
	Input->AddMappingContext(PrayerControls, 1); // want missing-removal warning
}

void ATotem::Accept(UOffering* Offering)
{
	AddReplicatedSubObject(Offering); // want missing-removal warning
}

void FTideGauge::Start()
{
	FWorldDelegates::OnWorldCleanup.AddRaw(this, &FTideGauge::Flush); // want missing-removal warning
}

UCLASS()
class AShrine : public ATotem
{
	GENERATED_BODY()

	UAttributeSet* Relic;
};

// The base class can remove any offering that it is given, but nothing gives it this one.
void ATotem::Refuse(UAttributeSet* Offering, UAbilitySystemComponent* Host) { Host->RemoveSpawnedAttribute(Offering); }

void AShrine::Enshrine(UAbilitySystemComponent* Host)
{
	Host->AddSpawnedAttribute(Relic); // want missing-removal notice
}

// Each time that it is picked up, it binds again.
void AShrine::Equip(APilgrim* Bearer)
{
	Bearer->OnFell.AddDynamic(this, &AShrine::Topple); // want missing-removal warning
}

void AShrine::Unequip(APilgrim* Bearer)
{
	Bearer->OnRose.RemoveDynamic(this, &AShrine::Topple);
}

// Another class has a field of the same name, and removes only its own.
struct FRainSpell
{
	void Cast(UAbilitySystemComponent* Target, const FRain& Data) { Target->AddGameplayCue(Data.Cue); }
	void Lift(UAbilitySystemComponent* Target, const FRain& Data) { Target->RemoveGameplayCue(Data.Cue); }
};

struct FSnowSpell
{
	void Cast(UAbilitySystemComponent* Target, const FSnow& Data) { Target->AddGameplayCue(Data.Cue); } // want missing-removal warning
};
