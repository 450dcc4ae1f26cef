UCLASS()
class UPegboard : public UActorComponent
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable)
	void SharePegs()
	{
		for (UPeg* Peg : Pegs) { AddReplicatedSubObject(Peg); } // want missing-removal notice
	}

	UFUNCTION(BlueprintCallable)
	void ShareTools()
	{
		for (UTool* Tool : Tools) { AddReplicatedSubObject(Tool); } // want missing-removal warning
	}

	void Lend(UTool* Tool) { Tools.Remove(Tool); }

	TArray<UPeg*> Pegs;
	TArray<UTool*> Tools;
};

UCLASS()
class AJoiner : public ACharacter
{
	GENERATED_BODY()

	// No game mode here gives the player another pawn.
	virtual void PossessedBy(AController* NewController) override
	{
		UAbilitySystemComponent* Abilities = GetPlayerState<AShopState>()->GetAbilitySystemComponent();
		Abilities->GiveAbility(FGameplayAbilitySpec(Sawing, 1, -1, this)); // want missing-removal notice
	}
};
