UCLASS()
class AHarbourMode : public AGameModeBase
{
	GENERATED_BODY()

	void Open(APlayerController* Player)
	{
		if (Player->IsLocalController()) { Player->SetInputMode(FInputModeGameOnly()); } // want server-only-presentation notice
	}

	void Close(APlayerController* Player)
	{
		Player->SetShowMouseCursor(true); // want server-only-presentation warning
	}

	void Save(ULogbook* Logbook) { Logbook->Finish(); }
};

UCLASS()
class ULogbook : public UGameInstanceSubsystem
{
	GENERATED_BODY()

public:
	void Finish() { OnSaved.Broadcast(); } // want server-only-presentation notice

	FOnSaved OnSaved;
};

UCLASS()
class ULogbookWidget : public UUserWidget
{
	GENERATED_BODY()

	virtual void NativeConstruct() override { Logbook->OnSaved.AddUObject(this, &ULogbookWidget::Refresh); }

	ULogbook* Logbook;
};

UCLASS()
class AHarbourController : public APlayerController
{
	GENERATED_BODY()

	virtual void SetupInputComponent() override
	{
		InputComponent->BindAction("CastOff", IE_Pressed, this, &AHarbourController::CastOff);
	}

	virtual void BeginPlay() override
	{
		if (HasAuthority() && IsLocalController()) { StartWidget = CreateWidget<UUserWidget>(this, StartClass); }
	}

	void CastOff()
	{
		if (StartWidget) { StartWidget->RemoveFromParent(); } // want server-only-presentation notice
	}

	UUserWidget* StartWidget;
};

UCLASS()
class AQuayLobbyMode : public AGameModeBase
{
	GENERATED_BODY()

	void ListCrew()
	{
		AHarbourController* Skipper = Cast<AHarbourController>(GetWorld()->GetFirstPlayerController());
		Skipper->StartWidget->SetRenderOpacity(1.f); // want server-only-presentation notice
	}
};
