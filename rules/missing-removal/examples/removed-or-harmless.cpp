struct FLoan
{
	void Note(const FGameplayAbilitySpecHandle& Handle) { Lent.Add(Handle); }
	void Recall(UAbilitySystemComponent* Borrower)
	{
		for (const FGameplayAbilitySpecHandle& Handle : Lent) { Borrower->ClearAbility(Handle); }
	}

	TArray<FGameplayAbilitySpecHandle> Lent;
};

UCLASS()
class ULibrary : public UActorComponent
{
	GENERATED_BODY()

	TMap<UAbilitySystemComponent*, FActiveGameplayEffectHandle> Hushed;
	FGameplayTag ReadingTag;
	FDelegateHandle FrameHandle;
	FOnShelved OnShelved;
	FTimerHandle ClosingTimer;
};

// Another type removes it.
void ULibrary::Lend(UAbilitySystemComponent* Borrower, FLoan* Loan)
{
	const FGameplayAbilitySpecHandle Handle = Borrower->GiveAbility(FGameplayAbilitySpec(Read));
	Loan->Note(Handle);
}

// The handle goes through a map, and the tag by another spelling.
ULibrary::ULibrary() { ReadingTag = FGameplayTag::RequestGameplayTag(FName("State.Reading")); }

void ULibrary::Admit(UAbilitySystemComponent* Reader)
{
	Hushed.Add(Reader, Reader->ApplyGameplayEffectToSelf(Hush, 1.f, Reader->MakeEffectContext()));
	Reader->AddLooseGameplayTag(ReadingTag);
}

void ULibrary::Eject(UAbilitySystemComponent* Reader)
{
	if (FActiveGameplayEffectHandle* Handle = Hushed.Find(Reader)) { Reader->RemoveActiveGameplayEffect(*Handle); }
	Reader->SetLooseGameplayTagCount(FGameplayTag::RequestGameplayTag(TEXT("State.Reading")), 0);
}

// A one-off effect, and a handle that is the caller's to keep.
void ULibrary::Fine(UAbilitySystemComponent* Reader) { Reader->ApplyGameplayEffectSpecToSelf(*Penalty.Data); }
FGameplayAbilitySpecHandle ULibrary::Tutor(UAbilitySystemComponent* Pupil) { return Pupil->GiveAbility(Lesson); }

// Weak bindings, object timers, and a delegate that dies with its listener.
void ULibrary::BeginPlay()
{
	GetTown()->OnDusk.AddUObject(this, &ULibrary::Close);
	GetTown()->OnDawn.AddDynamic(this, &ULibrary::Open);
	OnShelved.AddLambda([this] { Tidy(); });
	FrameHandle = FCoreDelegates::OnEndFrame.AddLambda([this] { Tidy(); });
	GetWorld()->GetTimerManager().SetTimer(ClosingTimer, this, &ULibrary::Close, 60.f);
	GetWorld()->GetTimerManager().SetTimer(DustTimer, FTimerDelegate::CreateWeakLambda(this, [this] { Tidy(); }), 1.f, true);
}

void ULibrary::EndPlay(const EEndPlayReason::Type Reason) { FCoreDelegates::OnEndFrame.Remove(FrameHandle); }

// Each activation binds to a new task.
void UBrowse::ActivateAbility(const FGameplayAbilitySpecHandle Handle)
{
	UAbilityTask_WaitDelay* Wait = UAbilityTask_WaitDelay::WaitDelay(this, 1.f);
	Wait->OnFinish.AddDynamic(this, &UBrowse::Done);
}

UCLASS()
class AScholar : public ACharacter
{
	GENERATED_BODY()

	UAbilitySystemComponent* Abilities;
	bool bSchooled;
};

AScholar::AScholar() { Abilities = CreateDefaultSubobject<UAbilitySystemComponent>(TEXT("Abilities")); }

// Once-only grants, and the context that a player always has.
void AScholar::PossessedBy(AController* NewController) { Abilities->GiveAbility(FGameplayAbilitySpec(Walk)); }

void AScholar::School()
{
	if (bSchooled) { return; }
	Abilities->GiveAbility(FGameplayAbilitySpec(Write));
	bSchooled = true;
}

void AScholar::SetupPlayerInputComponent(UInputComponent* Input) { GetInput()->AddMappingContext(DefaultContext, 0); }

// The handle is dropped, but the ability is found again.
void AQuill::Equip(UAbilitySystemComponent* Holder) { Holder->GiveAbility(FGameplayAbilitySpec(Scribble, 1, 0, this)); }

void AQuill::Unequip(UAbilitySystemComponent* Holder)
{
	for (const FGameplayAbilitySpec& Spec : Holder->GetActivatableAbilities())
	{
		if (Spec.SourceObject == this) { Holder->ClearAbility(Spec.Handle); }
	}
}

UCLASS()
class UWatchTheWind : public UGameplayAbility
{
	GENERATED_BODY()

	void ActivateAbility()
	{
		Watch = GetAbilitySystemComponentFromActorInfo()->RegisterGameplayTagEvent(TAG_Gale).AddUObject(this, &UWatchTheWind::Reef);
	}

	void EndAbility() { GetAbilitySystemComponentFromActorInfo()->UnregisterGameplayTagEvent(Watch, TAG_Gale); }

	FDelegateHandle Watch;
};
