UCLASS()
class ULassoAbility : public UGameplayAbility
{
	GENERATED_BODY()

	void Listen(UAbilitySystemComponent* System)
	{
		System->AbilityTargetDataSetDelegate(CurrentSpecHandle, Key).AddUObject(this, &ThisClass::Blindly);
		System->AbilityTargetDataSetDelegate(CurrentSpecHandle, Key).AddUObject(this, &ThisClass::Carefully);
	}

	void Blindly(const FGameplayAbilityTargetDataHandle& Thrown, FGameplayTag Tag)
	{
		const FLassoData* Loop = static_cast<const FLassoData*>(Thrown.Get(0)); // want rpc-argument-unchecked
	}

	void Carefully(const FGameplayAbilityTargetDataHandle& Thrown, FGameplayTag Tag)
	{
		const FGameplayAbilityTargetData* First = Thrown.Get(0);
		if (First && First->GetScriptStruct() == FLassoData::StaticStruct())
		{
			const FLassoData* Loop = static_cast<const FLassoData*>(First);
		}
	}

	void FromOwnTrace(const FGameplayAbilityTargetDataHandle& Traced)
	{
		const FLassoData* Loop = static_cast<const FLassoData*>(Traced.Get(0));
	}
};
