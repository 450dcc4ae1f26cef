UCLASS()
class AWellDigger : public ACharacter
{
	GENERATED_BODY()

	void SetupPlayerInputComponent(UInputComponent* Input) { Input->BindAction("Dig", IE_Pressed, this, &AWellDigger::Dig); }

	void Dig()
	{
		if (bWornOut) { return; }
		Hint->RemoveFromParent();
		ServerDig();
	}

	UFUNCTION(Server, Reliable)
	void ServerDig();

	// The server tests its own copy.
	bool bWornOut;
	UUserWidget* Hint;
};

void AWellDigger::ServerDig_Implementation()
{
	if (bWornOut) { return; }
	GetWorld()->SpawnActor<AActor>(WellClass);
	bWornOut = true;
}
