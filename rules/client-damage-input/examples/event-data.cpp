UCLASS()
class URiposte : public UGameplayAbility
{
	GENERATED_BODY()

	URiposte() { NetExecutionPolicy = EGameplayAbilityNetExecutionPolicy::LocalPredicted; }

	void ActivateAbility(FGameplayAbilitySpecHandle Handle, const FGameplayAbilityActorInfo* Info, FGameplayAbilityActivationInfo Activation, const FGameplayEventData* Event) override
	{
		UGameplayStatics::ApplyDamage(Foe, Event->EventMagnitude, nullptr, nullptr, nullptr); // want client-damage-input warning
	}
};

// An asset sets its policy.
UCLASS()
class ULunge : public UGameplayAbility
{
	GENERATED_BODY()

	ULunge() {}

	void ActivateAbility(FGameplayAbilitySpecHandle Handle, const FGameplayAbilityActorInfo* Info, FGameplayAbilityActivationInfo Activation, const FGameplayEventData* Event) override
	{
		UGameplayStatics::ApplyDamage(Foe, Event->EventMagnitude, nullptr, nullptr, nullptr); // want client-damage-input notice
	}
};

UCLASS()
class UBleed : public UGameplayAbility
{
	GENERATED_BODY()

	UBleed() { NetExecutionPolicy = EGameplayAbilityNetExecutionPolicy::ServerOnly; }

	void ActivateAbility(FGameplayAbilitySpecHandle Handle, const FGameplayAbilityActorInfo* Info, FGameplayAbilityActivationInfo Activation, const FGameplayEventData* Event) override
	{
		UGameplayStatics::ApplyDamage(Foe, Event->EventMagnitude, nullptr, nullptr, nullptr);
	}
};

UCLASS()
class URecoil : public UGameplayAbility
{
	GENERATED_BODY()

	URecoil() { NetExecutionPolicy = EGameplayAbilityNetExecutionPolicy::LocalPredicted; NetSecurityPolicy = EGameplayAbilityNetSecurityPolicy::ServerOnlyExecution; }

	void ActivateAbility(FGameplayAbilitySpecHandle Handle, const FGameplayAbilityActorInfo* Info, FGameplayAbilityActivationInfo Activation, const FGameplayEventData* Event) override
	{
		UGameplayStatics::ApplyDamage(Foe, Event->EventMagnitude, nullptr, nullptr, nullptr);
	}
};
