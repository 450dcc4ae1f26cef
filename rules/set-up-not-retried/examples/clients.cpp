UCLASS() class UTallyWidget : public UUserWidget { GENERATED_BODY() };
UCLASS() class UPauseWidget : public UUserWidget { GENERATED_BODY() };
UCLASS() class ULapWidget : public UUserWidget { GENERATED_BODY() void Watch(); };
UCLASS() class ARegattaHud : public AHUD { GENERATED_BODY() };

void ARegattaHud::BeginPlay()
{
	CreateWidget<UTallyWidget>(GetWorld(), TallyClass)->AddToViewport();
	CreateWidget<ULapWidget>(GetWorld(), LapClass)->AddToViewport();
}

void UTallyWidget::NativeConstruct()
{
	ACrewState* State = GetOwningPlayerState<ACrewState>();
	if (!State) { return; } // want set-up-not-retried warning
	State->OnScored.AddDynamic(this, &UTallyWidget::Redraw);
}

void UPauseWidget::NativeConstruct()
{
	if (APlayerState* State = GetOwningPlayerState()) { Title->SetText(NameOf(State)); } // want set-up-not-retried notice
}

void ULapWidget::NativeConstruct() { Watch(); }

void ULapWidget::Watch()
{
	if (ACrewState* State = GetOwningPlayerState<ACrewState>()) { State->OnLap.AddDynamic(this, &ULapWidget::Redraw); }
	else { GetWorld()->GetTimerManager().SetTimerForNextTick(this, &ULapWidget::Watch); }
}

// No game mode here spawns a pawn during play, so the host's has its controller.
UCLASS() class ABowman : public ACharacter { GENERATED_BODY() };

void ABowman::BeginPlay()
{
	if (IsLocallyControlled()) { CreateWidget<UUserWidget>(GetWorld(), SightClass); }
}

UCLASS() class ACrewController : public APlayerController { GENERATED_BODY() APawn* Boat; };

void ACrewController::OnRep_Pawn() { Boat = GetPawn(); }
void ACrewController::Steer() { if (Boat) { Boat->AddControllerYawInput(1.f); } }
