UCLASS()
class AFencer : public ACharacter
{
	GENERATED_BODY()

	float TakeDamage(float Amount, const FDamageEvent& Event, AController* By, AActor* Causer) override
	{
		Abilities->AddLooseGameplayTag(Tags::Dazed); // want state-not-replicated warning
		Abilities->AddLooseGameplayTag(Tags::Marked);
		Abilities->AddLooseGameplayTag(Tags::Rooted);
		Abilities->AddReplicatedLooseGameplayTag(Tags::Rooted);
		return Amount;
	}

	void SetupPlayerInputComponent(UInputComponent* Input) override { Input->BindAxis("Step", this, &AFencer::Step); }

	void Step(float Value)
	{
		if (Abilities->HasMatchingGameplayTag(Tags::Dazed) || Abilities->HasMatchingGameplayTag(Tags::Rooted)) { return; }
		AddMovementInput(GetActorForwardVector(), Value);
	}

	UAbilitySystemComponent* Abilities;
};
