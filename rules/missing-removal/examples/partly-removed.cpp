UCLASS()
class ADiver : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Reliable)
	void MulticastSubmerge();
	void Mark(FGameplayTag Tag) { Abilities->AddLooseGameplayTag(Tag); } // want missing-removal warning
	void Unmark(FGameplayTag Tag) { Abilities->RemoveLooseGameplayTag(Tag); }
	void Dry() { Abilities->RemoveGameplayCue(TAG_Cue_Drips); }

	UAbilitySystemComponent* Abilities;
};

// Only on the server.
void ADiver::MulticastSubmerge_Implementation()
{
	Abilities->AddLooseGameplayTag(TAG_Submerged); // want missing-removal warning
}

void ADiver::Surface()
{
	if (HasAuthority()) { Abilities->RemoveLooseGameplayTag(TAG_Submerged); }
}

// Only one of the two tags that go through the helpers.
void ADiver::Sink() { Mark(TAG_Cold); Mark(TAG_Dizzy); }
void ADiver::Rest() { Unmark(TAG_Cold); }

// Only in a private function that nothing calls.
void ADiver::BeginPlay()
{
	Abilities->AddGameplayCue(TAG_Cue_Drips); // want missing-removal warning
}

// Not on the early return.
void ADiver::Search()
{
	Abilities->AddLooseGameplayTag(TAG_Searching); // want missing-removal warning
	if (!FindPearl()) { return; }
	Abilities->RemoveLooseGameplayTag(TAG_Searching);
}

UCLASS()
class UHoldBreath : public UGameplayAbility
{
	GENERATED_BODY()
};

// Not when the ability is cancelled.
void UHoldBreath::ActivateAbility(const FGameplayAbilitySpecHandle Handle, const FGameplayAbilityActorInfo* ActorInfo)
{
	ActorInfo->AbilitySystemComponent->AddLooseGameplayTag(TAG_Holding); // want missing-removal warning
	ActorInfo->AbilitySystemComponent->AddGameplayCue(TAG_Cue_Bubbles); // want missing-removal warning
	GetLungs()->OnEmptied.AddUObject(this, &UHoldBreath::Gasp); // want missing-removal warning
}

void UHoldBreath::Gasp()
{
	GetAbilitySystemComponentFromActorInfo()->RemoveGameplayCue(TAG_Cue_Bubbles);
}

void UHoldBreath::EndAbility(const FGameplayAbilitySpecHandle Handle, bool bReplicateEndAbility, bool bWasCancelled)
{
	if (!bWasCancelled) { GetAbilitySystemComponentFromActorInfo()->RemoveLooseGameplayTag(TAG_Holding); }
}

UCLASS()
class UNetBag : public UActorComponent
{
	GENERATED_BODY()

	void RemoveFromBag(UPearl* Pearl) { Pearls.Remove(Pearl); }

	TArray<UPearl*> Pearls;
};

// Not on the second way out of the bag.
void UNetBag::Put(UPearl* Pearl) { Pearls.Add(Pearl); AddReplicatedSubObject(Pearl); }
void UNetBag::Discard(UPearl* Pearl) { RemoveFromBag(Pearl); RemoveReplicatedSubObject(Pearl); }
void UNetBag::Sell(UPearl* Pearl) { RemoveFromBag(Pearl); } // want missing-removal warning
