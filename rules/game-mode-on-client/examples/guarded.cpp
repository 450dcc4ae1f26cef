UCLASS()
class AJockey : public APawn
{
	GENERATED_BODY()

	void Enter();
};

void AJockey::BeginPlay()
{
	ARaceMode* Race = GetWorld()->GetAuthGameMode<ARaceMode>();
	if (IsValid(Race)) Race->Enter(this);
	if (HasAuthority()) Race->Count();
}

void AJockey::Tick(float DeltaSeconds)
{
	Mode = Mode == nullptr ? GetWorld()->GetAuthGameMode<ARaceMode>() : Mode;
	if (!ensure(Mode)) return;
	Mode->Count();
}

void AJockey::EndPlay(EEndPlayReason::Type Reason)
{
	if (GetNetMode() == NM_Client) return;
	GetWorld()->GetAuthGameMode<ARaceMode>()->Leave(this);
}

void AJockey::PossessedBy(AController* NewController)
{
	Enter();
}

void AJockey::Enter()
{
	GetWorld()->GetAuthGameMode<ARaceMode>()->Enter(this);
}

UCLASS()
class UStartPanel : public UUserWidget
{
	GENERATED_BODY()

	void NativeConstruct() override
	{
		GetWorld()->GetAuthGameMode<AMainMenuMode>()->ShowCredits();
	}
};
