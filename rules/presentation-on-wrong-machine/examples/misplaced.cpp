UCLASS()
class ADiver : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastSplash();
	void Bubble();
};

void ADiver::BeginPlay()
{
	UUserWidget* Gauges = CreateWidget<UUserWidget>(GetWorld(), GaugesClass); // want presentation-on-wrong-machine warning
	if (Gauges) Gauges->AddToViewport();
}

void ADiver::MulticastSplash_Implementation()
{
	if (!HasAuthority())
	{
		UGameplayStatics::PlaySoundAtLocation(this, Splash, GetActorLocation()); // want presentation-on-wrong-machine warning
	}
}

void ADiver::NotifyActorBeginOverlap(AActor* Other)
{
	if (GetLocalRole() == ROLE_Authority) return;
	Bubble(); // want presentation-on-wrong-machine warning
}

void ADiver::Bubble()
{
	UGameplayStatics::SpawnEmitterAtLocation(this, Bubbles, GetActorLocation());
}

UCLASS()
class AReefMode : public AGameModeBase
{
	GENERATED_BODY()

	void PostLogin(APlayerController* Player) override
	{
		CreateWidget<UUserWidget>(Player, WelcomeClass)->AddToViewport(); // want presentation-on-wrong-machine warning
	}
};

UCLASS()
class AWreck : public AActor
{
	GENERATED_BODY()

	void NotifyActorBeginOverlap(AActor* Other) override
	{
		CreateWidget<UUserWidget>(GetWorld(), PromptClass)->AddToViewport(); // want presentation-on-wrong-machine warning
	}
};

UCLASS()
class ADiverController : public APlayerController
{
	GENERATED_BODY()

	void BeginPlay() override
	{
		if (HasAuthority()) return;
		CreateWidget<UUserWidget>(this, GaugesClass)->AddToViewport(); // want presentation-on-wrong-machine warning
	}
};
