UCLASS()
class AGoat : public APawn
{
	GENERATED_BODY()

	virtual float TakeDamage(float Amount, const FDamageEvent& Event, AController* By, AActor* With) override
	{
		if (!HasAuthority()) { return 0.f; }
		Vigour -= Amount;
		return Amount;
	}

	float Vigour;
};

void ANettle::NotifyActorBeginOverlap(AActor* Other)
{
	AGoat* Goat = Cast<AGoat>(Other);
	UGameplayStatics::ApplyDamage(Goat, 1.f, nullptr, this, nullptr); // want outcome-without-authority notice
}

void AThistle::NotifyActorBeginOverlap(AActor* Other)
{
	UGameplayStatics::ApplyDamage(Other, 1.f, nullptr, this, nullptr); // want outcome-without-authority warning
}

float AHayBale::TakeDamage(float Amount, const FDamageEvent& Event, AController* By, AActor* With)
{
	Straw->SetVisibility(false);
	return Amount;
}

UCLASS()
class AHayBale : public AActor
{
	GENERATED_BODY()

	virtual float TakeDamage(float Amount, const FDamageEvent& Event, AController* By, AActor* With) override;
};
