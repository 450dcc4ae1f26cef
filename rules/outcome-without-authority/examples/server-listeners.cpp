UCLASS()
class UHullComponent : public UActorComponent
{
	GENERATED_BODY()

	virtual void BeginPlay() override
	{
		if (GetOwner()->HasAuthority())
		{
			GetOwner()->OnTakeAnyDamage.AddDynamic(this, &UHullComponent::Dent);
		}
	}
};

void AReef::NotifyActorBeginOverlap(AActor* Other)
{
	UGameplayStatics::ApplyDamage(Other, 1.f, nullptr, this, nullptr); // want outcome-without-authority notice
}

UCLASS()
class ASkiff : public APawn
{
	GENERATED_BODY()

	virtual void SetupPlayerInputComponent(UInputComponent* Input) override
	{
		Input->BindAction("Ram", IE_Pressed, this, &ASkiff::Ram);
	}

	// The server never deals this one.
	void Ram()
	{
		UGameplayStatics::ApplyDamage(Ahead, 1.f, nullptr, this, nullptr); // want outcome-without-authority warning
	}

	AActor* Ahead;
};
