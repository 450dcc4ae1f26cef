UCLASS()
class AGliderController : public APlayerController
{
	GENERATED_BODY()

	void ShowInstruments();
};

void AGliderController::BeginPlay()
{
	Super::BeginPlay();
	if (IsLocalController() && Curtain) { Curtain->AddToViewport(); }
}

void AGliderController::OnRep_PlayerState()
{
	Super::OnRep_PlayerState();
	ShowInstruments(); // want listen-host-left-out warning
}

void AGliderController::ShowInstruments()
{
	Instruments = CreateWidget<UUserWidget>(this, InstrumentsClass);
	Instruments->AddToViewport();
}

UCLASS()
class ABalloonController : public APlayerController
{
	GENERATED_BODY()

	virtual void OnRep_PlayerState() override;
};

void ABalloonController::BeginPlay()
{
	Super::BeginPlay();
	if (HasAuthority() && IsLocalController()) { OnRep_PlayerState(); }
}

void ABalloonController::OnRep_PlayerState()
{
	Super::OnRep_PlayerState();
	CreateWidget<UUserWidget>(this, GaugeClass)->AddToViewport();
}

UCLASS()
class AAeronaut : public ACharacter
{
	GENERATED_BODY()
};

void AAeronaut::OnRep_PlayerState()
{
	Super::OnRep_PlayerState();
	Abilities->InitAbilityActorInfo(GetPlayerState(), this); // want listen-host-left-out warning
}

UCLASS()
class ARigger : public ACharacter
{
	GENERATED_BODY()
};

void ARigger::PossessedBy(AController* NewController)
{
	Super::PossessedBy(NewController);
	Abilities->InitAbilityActorInfo(GetPlayerState(), this);
}

void ARigger::OnRep_PlayerState()
{
	Super::OnRep_PlayerState();
	Abilities->InitAbilityActorInfo(GetPlayerState(), this);
}
