UCLASS()
class ANettle : public AActor
{
	GENERATED_BODY()

public:
	void Brush(APawn* Walker) { UGameplayStatics::ApplyDamage(Walker, 2.f, nullptr, this, nullptr); }
};

UCLASS()
class AForager : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerTouch(AActor* Plant);
};

// The plant hurts whoever touches it, and is nobody's weapon.
void AForager::ServerTouch_Implementation(AActor* Plant)
{
	if (ANettle* Nettle = Cast<ANettle>(Plant))
	{
		Nettle->Brush(this);
	}
}
