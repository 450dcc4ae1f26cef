UCLASS()
class AEwe : public APawn
{
	GENERATED_BODY()

	virtual float TakeDamage(float Amount, const FDamageEvent& Event, AController* By, AActor* With) override
	{
		if (!HasAuthority()) { return 0.f; }
		SetLifeSpan(Amount);
		return Amount;
	}
};

UCLASS()
class ARam : public APawn
{
	GENERATED_BODY()

	virtual float TakeDamage(float Amount, const FDamageEvent& Event, AController* By, AActor* With) override
	{
		if (!HasAuthority()) { return 0.f; }
		SetLifeSpan(Amount);
		return Amount;
	}
};

UCLASS()
class AScarecrow : public AActor
{
	GENERATED_BODY()

	virtual float TakeDamage(float Amount, const FDamageEvent& Event, AController* By, AActor* With) override
	{
		Straw->SetVisibility(false);
		return Amount;
	}
};

void ABramble::NotifyActorBeginOverlap(AActor* Other)
{
	UGameplayStatics::ApplyDamage(Other, 1.f, nullptr, this, nullptr); // want outcome-without-authority notice
}

void ACrow::NotifyActorBeginOverlap(AActor* Other)
{
	AScarecrow* Scarecrow = Cast<AScarecrow>(Other);
	UGameplayStatics::ApplyDamage(Scarecrow, 1.f, nullptr, this, nullptr); // want outcome-without-authority warning
}
