UCLASS()
class ASnowball : public AActor
{
	GENERATED_BODY()

	void NotifyActorBeginOverlap(AActor* Other) override
	{
		if (HasAuthority()) { UGameplayStatics::ApplyDamage(Other, 5.f, nullptr, this, nullptr); }
	}
};

UCLASS()
class AIcicle : public AActor
{
	GENERATED_BODY()

	// Its owner replicates, so this test does keep clients out.
	void NotifyActorBeginOverlap(AActor* Other) override
	{
		if (GetOwner()->HasAuthority()) { UGameplayStatics::ApplyDamage(Other, 5.f, nullptr, this, nullptr); }
	}
};

UCLASS()
class UYetiAnimation : public UAnimInstance
{
	GENERATED_BODY()

	UFUNCTION()
	void AnimNotify_Lob()
	{
		GetWorld()->SpawnActor<ASnowball>(); // want outcome-without-authority warning
	}

	UFUNCTION()
	void AnimNotify_Stamp() { GetWorld()->SpawnActor<AIcicle>(); }
};
