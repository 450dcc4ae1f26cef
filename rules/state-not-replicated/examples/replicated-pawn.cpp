UCLASS()
class ADiver : public ACharacter
{
	GENERATED_BODY()

	ADiver() { bReplicates = true; }
	void Swim(float Value);

	UPROPERTY(BlueprintReadOnly)
	bool bDrowned; // want state-not-replicated warning
};

void ADiver::SetupPlayerInputComponent(UInputComponent* Input)
{
	Input->BindAxis("Swim", this, &ADiver::Swim);
}

float ADiver::TakeDamage(float Amount, const FDamageEvent& Event, AController* By, AActor* Causer)
{
	bDrowned = true;
	return Amount;
}

void ADiver::Swim(float Value)
{
	if (bDrowned) { return; }
	AddMovementInput(GetActorForwardVector(), Value);
}
