UCLASS()
class AOnlooker : public ASpectatorPawn
{
	GENERATED_BODY()
};

void AOnlooker::Tick(float DeltaSeconds)
{
	SetActorRotation(GetController()->GetControlRotation());
}
