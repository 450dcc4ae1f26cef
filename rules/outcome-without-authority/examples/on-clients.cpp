UCLASS()
class AHarpoon : public AActor
{
	GENERATED_BODY()

	AHarpoon();
	void OnStruck(UPrimitiveComponent* Own, AActor* Other);

	UPROPERTY(Replicated)
	bool bSpent;
};

AHarpoon::AHarpoon()
{
	bReplicates = true;
	Tip->OnComponentHit.AddDynamic(this, &AHarpoon::OnStruck);
}

// One comment, though the write lacks the same guard.
void AHarpoon::OnStruck(UPrimitiveComponent* Own, AActor* Other)
{
	bSpent = true;
	Other->TakeDamage(30.f, FDamageEvent(), nullptr, this); // want outcome-without-authority warning
	Destroy();
}

UCLASS()
class AWhaler : public ACharacter
{
	GENERATED_BODY()

	void Throw();
	void Scuttle();

	UFUNCTION(BlueprintCallable)
	void Gaff(AActor* Other);

	UFUNCTION(BlueprintCallable)
	void Rearm();

	TSubclassOf<AHarpoon> HarpoonClass;
	int32 Coins;
};

void AWhaler::SetupPlayerInputComponent(UInputComponent* Input)
{
	Input->BindAction("Throw", IE_Pressed, this, &AWhaler::Throw);
	Input->BindAction("Scuttle", IE_Pressed, this, &AWhaler::Scuttle);
}

void AWhaler::Throw()
{
	GetWorld()->SpawnActor<AActor>(HarpoonClass); // want outcome-without-authority warning
}

void AWhaler::Scuttle()
{
	Destroy(); // want outcome-without-authority warning
}

void AWhaler::BeginPlay()
{
	Abilities->GiveAbility(FGameplayAbilitySpec(Dive)); // want outcome-without-authority warning
	if (!HasAuthority())
	{
		GetWorld()->SpawnActor<AHarpoon>(HarpoonClass);
	}
}

void AWhaler::NotifyActorBeginOverlap(AActor* Other)
{
	Coins += 1; // want outcome-without-authority warning
}

void AWhaler::NotifyActorEndOverlap(AActor* Other)
{
	GetPlayerState()->SetScore(10.f); // want outcome-without-authority warning
}

void AWhaler::Gaff(AActor* Other)
{
	UGameplayStatics::ApplyDamage(Other, 5.f, nullptr, this, nullptr); // want outcome-without-authority warning
}

void AWhaler::Rearm()
{
	GetWorld()->SpawnActor<AHarpoon>(HarpoonClass); // want outcome-without-authority warning
}

UCLASS()
class ATideGauge : public AActor
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	float Height;

	void Tick(float DeltaSeconds) override { Height += DeltaSeconds; } // want unguarded-replicated-write
};
