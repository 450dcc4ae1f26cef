UCLASS()
class ABurrow : public AActor
{
	GENERATED_BODY()

	TSubclassOf<ACharacter> Dweller;
};

void ABurrow::BeginPlay()
{
	GetWorld()->SpawnActor<ACharacter>(Dweller, GetActorTransform()); // want outcome-without-authority warning
}
