UCLASS()
class ARambler : public ACharacter
{
	GENERATED_BODY()

public:
	float TakeDamage(float Amount, const FDamageEvent& Event, AController* By, AActor* Causer) override
	{
		const float Taken = Super::TakeDamage(Amount, Event, By, Causer);
		LastSting = Causer;
		if (Taken > 0.f) { PlayAnimMontage(Wince); }
		return Taken;
	}

	AActor* LastSting;
};

UCLASS()
class ANettle : public APawn
{
	GENERATED_BODY()

	void NotifyActorBeginOverlap(AActor* Other) override
	{
		UGameplayStatics::ApplyDamage(Cast<ARambler>(Other), 1.f, nullptr, this, nullptr); // want outcome-without-authority notice
	}
};

// An assertion fires on the client, and turns nobody away.
UCLASS()
class AWalker : public ACharacter
{
	GENERATED_BODY()

	float TakeDamage(float Amount, const FDamageEvent& Event, AController* By, AActor* Causer) override
	{
		ensure(HasAuthority());
		PlayAnimMontage(Wince);
		return Amount;
	}

	void NotifyActorBeginOverlap(AActor* Other) override
	{
		UGameplayStatics::ApplyDamage(Cast<AWalker>(Other), 1.f, nullptr, this, nullptr); // want outcome-without-authority warning
	}
};

UCLASS()
class AScarecrow : public AActor
{
	GENERATED_BODY()

	float TakeDamage(float Amount, const FDamageEvent& Event, AController* By, AActor* Causer) override
	{
		PlayAnimMontage(Sag);
		return Amount;
	}
};

// No client has one: it does not replicate, and only the game mode spawns it.
UCLASS()
class AThorn : public AActor
{
	GENERATED_BODY()

	void NotifyActorBeginOverlap(AActor* Other) override
	{
		UGameplayStatics::ApplyDamage(Other, 1.f, nullptr, this, nullptr); // want outcome-without-authority notice
	}
};

UCLASS()
class AHedgeGameMode : public AGameModeBase
{
	GENERATED_BODY()

	void StartPlay() override;
};

void AHedgeGameMode::StartPlay()
{
	GetWorld()->SpawnActor<AThorn>();
}
