UCLASS()
class ARegattaRules : public AGameModeBase
{
	GENERATED_BODY()
};

void ARegattaRules::PickSides(UAbilitySystemComponent* Rower)
{
	Rower->AddLooseGameplayTag(RegattaTags::Team_Port); // want missing-removal notice
	Rower->AddLooseGameplayTag(RegattaTags::Winded); // want missing-removal warning
}

UCLASS()
class AOar : public AActor
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerShip();
};

void AOar::Teach(UAbilitySystemComponent* Rower)
{
	if (Rower->FindAbilitySpecFromClass(Stroke)) { return; }
	Rower->GiveAbility(FGameplayAbilitySpec(Stroke)); // want missing-removal notice
}

// Nothing sends it.
void AOar::ServerShip_Implementation()
{
	OnActorHit.AddDynamic(this, &AOar::Splinter); // want missing-removal notice
}

UCLASS()
class UBTTask_Bail : public UBTTaskNode
{
	GENERATED_BODY()
};

EBTNodeResult::Type UBTTask_Bail::ExecuteTask(UBehaviorTreeComponent& Tree, uint8* Memory)
{
	FTimerHandle Wait;
	GetWorld()->GetTimerManager().SetTimer(Wait, [this]() { GiveUp(); }, 4.f, false); // want missing-removal notice
	return EBTNodeResult::InProgress;
}

UCLASS()
class USplash : public UGameplayAbility
{
	GENERATED_BODY()
};

void USplash::ActivateAbility(FGameplayAbilitySpecHandle Handle, const FGameplayAbilityActorInfo* Info, FGameplayAbilityActivationInfo Activation, const FGameplayEventData* Event)
{
	Rival->ApplyGameplayEffectSpecToSelf(*Soaked.Data.Get());
}

// The query refunds a cooldown, and says nothing of how long the other effect lasts.
void USplash::EndAbility(FGameplayAbilitySpecHandle Handle, const FGameplayAbilityActorInfo* Info, FGameplayAbilityActivationInfo Activation, bool bReplicate, bool bWasCancelled)
{
	if (bWasCancelled) { Own->RemoveActiveEffects(Refund); }
}
