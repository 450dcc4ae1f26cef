UCLASS()
class ABurrow : public AActor
{
	GENERATED_BODY()

	UFUNCTION(BlueprintCallable)
	void Hatch()
	{
		GetWorld()->SpawnActor<ACharacter>(Dweller, GetActorTransform()); // want outcome-without-authority warning
	}

	TSubclassOf<ACharacter> Dweller;
};

void ABurrow::BeginPlay()
{
	GetWorld()->SpawnActor<ACharacter>(Dweller, GetActorTransform()); // want outcome-without-authority warning
}
