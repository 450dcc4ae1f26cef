UCLASS()
class AAwning : public AActor
{
	GENERATED_BODY()

	void Tick(float DeltaSeconds) override;
};

// Each machine fades it for its own player.
void AAwning::Tick(float DeltaSeconds)
{
	APawn* Walker = UGameplayStatics::GetPlayerPawn(this, 0);
	Cloth->SetScalarParameterValue(TEXT("Fade"), GetDistanceTo(Walker));
}
