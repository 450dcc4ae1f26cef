UCLASS()
class ASlinger : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerSling();

	void Tick(float DeltaSeconds) override;
	void SetupPlayerInputComponent(UInputComponent* Input) override
	{
		Input->BindAction("Sling", IE_Pressed, this, &ASlinger::ServerSling);
	}

	FVector Mark;
};

void ASlinger::Tick(float DeltaSeconds)
{
	FHitResult Hit;
	GetWorld()->GetFirstPlayerController()->GetHitResultUnderCursor(ECC_Visibility, false, Hit); // want value-never-reaches-server warning
	Mark = Hit.Location;
}

void ASlinger::ServerSling_Implementation()
{
	GetWorld()->SpawnActor<AStone>(StoneClass, Mark, FRotator::ZeroRotator);
}
