UCLASS()
class UPurseModel : public UObject
{
	GENERATED_BODY()

	void WatchCoins(AMinerState* Miner)
	{
		Miner->OnCoins.AddLambda([this] { Refresh(); }); // want missing-removal notice
	}

	void WatchFrames()
	{
		FCoreDelegates::OnEndFrame.AddLambda([this] { Refresh(); }); // want missing-removal warning
	}
};

UCLASS()
class UPurseWidget : public UUserWidget
{
	GENERATED_BODY()

	void WatchCoins(AMinerState* Miner)
	{
		Miner->OnCoins.AddLambda([this] { Refresh(); }); // want missing-removal warning
	}
};

UCLASS()
class UAwaitStrike : public UBlueprintAsyncActionBase
{
	GENERATED_BODY()

	static UAwaitStrike* AwaitStrike(AMinerState* Miner)
	{
		UAwaitStrike* Action = NewObject<UAwaitStrike>();
		Miner->OnStrike.AddUObject(Action, &UAwaitStrike::Pass); // want missing-removal warning
		return Action;
	}
};

UCLASS()
class AForeman : public AActor
{
	GENERATED_BODY()

	void Train(UAbilitySystemComponent* Miner, UClass* Skill)
	{
		if (Trained.Contains(Skill)) { return; }
		Trained.Add(Skill, Miner->GiveAbility(FGameplayAbilitySpec(Skill))); // want missing-removal notice
	}

	TMap<UClass*, FGameplayAbilitySpecHandle> Trained;
};
