UCLASS()
class AJockey : public APawn
{
	GENERATED_BODY()

	ARaceMode* GetRace() const { return Cast<ARaceMode>(UGameplayStatics::GetGameMode(this)); }
	void Resign();
	void Peek();
};

void AJockey::BeginPlay()
{
	ARaceMode* Race = GetWorld()->GetAuthGameMode<ARaceMode>();
	check(Race);
	Race->Enter(this); // want game-mode-on-client warning
}

void AJockey::OnRep_PlayerState()
{
	GetRace()->SortStandings(); // want game-mode-on-client error
}

void AJockey::OnRep_Controller()
{
	if (ARaceMode* Race = Cast<ARaceMode>(UGameplayStatics::GetGameMode(this))) // want game-mode-on-client warning
	{
		Race->SortStandings();
	}
}

void AJockey::SetupPlayerInputComponent(UInputComponent* Input)
{
	Input->BindAction("Resign", IE_Pressed, this, &AJockey::Resign);
	Input->BindAction("Peek", IE_Pressed, this, &AJockey::Peek);
}

void AJockey::Resign()
{
	Mode = CastChecked<ARaceMode>(GetWorld()->GetAuthGameMode()); // want game-mode-on-client error
}

void AJockey::Peek()
{
	if (ARaceMode* Race = GetRace()) Race->SortStandings(); // want game-mode-on-client notice
}

UCLASS()
class ULapPanel : public UUserWidget
{
	GENERATED_BODY()

	void NativeConstruct() override
	{
		Laps = GetWorld()->GetAuthGameMode<ARaceMode>()->Laps; // want game-mode-on-client error
	}
};

UCLASS()
class AStartGate : public AActor
{
	GENERATED_BODY()

	ARaceMode* Race;

	void BeginPlay() override
	{
		if (HasAuthority()) Race = GetWorld()->GetAuthGameMode<ARaceMode>(); // want game-mode-on-client warning
	}

	void Tick(float DeltaSeconds) override { bOpen = Race->HasStarted(); }

	UFUNCTION(BlueprintCallable)
	void Jam() { GetWorld()->GetAuthGameMode<ARaceMode>()->Halt(); } // want game-mode-on-client warning
};
