UCLASS()
class UDartAbility : public UGameplayAbility
{
	GENERATED_BODY()

	void Listen(UAbilitySystemComponent* System)
	{
		System->AbilityTargetDataSetDelegate(CurrentSpecHandle, Key).AddUObject(this, &ThisClass::Strike);
		System->AbilityTargetDataSetDelegate(CurrentSpecHandle, Key).AddUObject(this, &ThisClass::PassOn);
		System->AbilityTargetDataSetDelegate(CurrentSpecHandle, Key).AddUObject(this, &ThisClass::StrikeInRange);
	}

	void Send(const FHitResult& Hit) { Outgoing.Add(new FGameplayAbilityTargetData_SingleTargetHit(Hit)); }

	void Strike(const FGameplayAbilityTargetDataHandle& Darts, FGameplayTag Tag)
	{
		const FHitResult* Hit = Darts.Get(0)->GetHitResult();
		UGameplayStatics::ApplyDamage(Hit->GetActor(), 15.f, nullptr, nullptr, nullptr); // want client-damage-input warning
	}

	void PassOn(const FGameplayAbilityTargetDataHandle& Darts, FGameplayTag Tag)
	{
		OnDartsLanded(Darts); // want client-damage-input warning
	}

	void StrikeInRange(const FGameplayAbilityTargetDataHandle& Darts, FGameplayTag Tag)
	{
		AActor* Victim = Darts.Get(0)->GetHitResult()->GetActor();
		if (Victim && GetAvatarActorFromActorInfo()->GetDistanceTo(Victim) < 900.f)
		{
			UGameplayStatics::ApplyDamage(Victim, 15.f, nullptr, nullptr, nullptr);
		}
	}

	UFUNCTION(BlueprintImplementableEvent)
	void OnDartsLanded(const FGameplayAbilityTargetDataHandle& Darts);
};

void UDartExecution::Execute_Implementation(const FGameplayEffectCustomExecutionParameters& Params, FGameplayEffectCustomExecutionOutput& Output) const
{
	const FHitResult* Hit = Params.GetOwningSpec().GetContext().GetHitResult();
	const float Falloff = 1.f - FVector::Dist(Hit->TraceStart, Hit->ImpactPoint) / 2000.f;
	Output.AddOutputModifier(FGameplayModifierEvaluatedData(UVitals::GetDamageAttribute(), EGameplayModOp::Additive, 15.f * Falloff)); // want client-damage-input warning
}

// A task only hands the data to the ability that started it.
UCLASS()
class UAwaitDarts : public UAbilityTask
{
	GENERATED_BODY()

	void Activate() { AbilitySystemComponent->AbilityTargetDataSetDelegate(Spec, Key).AddUObject(this, &ThisClass::Arrived); }

	void Arrived(const FGameplayAbilityTargetDataHandle& Darts, FGameplayTag Tag)
	{
		OnArrived.Broadcast(Darts); // want client-damage-input notice
	}

	FDartsArrived OnArrived;
};
