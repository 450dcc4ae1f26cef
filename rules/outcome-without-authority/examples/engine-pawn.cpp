UCLASS()
class ABurrow : public AActor
{
	GENERATED_BODY()

	// Nothing shows that its Blueprints run this on a client.
	UFUNCTION(BlueprintCallable)
	void Hatch()
	{
		GetWorld()->SpawnActor<ACharacter>(Dweller, GetActorTransform()); // want outcome-without-authority notice
	}

	TSubclassOf<ACharacter> Dweller;
};

void ABurrow::BeginPlay()
{
	GetWorld()->SpawnActor<ACharacter>(Dweller, GetActorTransform()); // want outcome-without-authority warning
}

UCLASS()
class AMoleQueen : public APawn
{
	GENERATED_BODY()

	UFUNCTION(BlueprintCallable)
	void Summon()
	{
		GetWorld()->SpawnActor<ACharacter>(Guard, GetActorTransform()); // want outcome-without-authority warning
	}

	void SetupPlayerInputComponent(UInputComponent* Input) override { Input->BindAction("Dig", IE_Pressed, this, &AMoleQueen::Dig); }

	TSubclassOf<ACharacter> Guard;
};
