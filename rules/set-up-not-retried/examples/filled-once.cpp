UCLASS()
class UCrewCard : public UUserWidget
{
	GENERATED_BODY()

public:
	void ShowPortrait(UTexture2D* Face);
	void ShowRank(int32 Rank);
};

void UCrewCard::ShowPortrait(UTexture2D* Face)
{
	Portrait->SetBrushFromTexture(Face);
}

void UCrewCard::ShowRank(int32 Rank)
{
	Stripes->SetPercent(Rank / 5.f);
}

UCLASS()
class ABosunController : public APlayerController
{
	GENERATED_BODY()

	UPROPERTY()
	UCrewCard* Card;
};

void ABosunController::OnRep_PlayerState()
{
	Super::OnRep_PlayerState();
	if (ABosun* Bosun = GetPawn<ABosun>()) // want set-up-not-retried warning
	{
		Card->ShowPortrait(Bosun->Face);
	}
}

void ABosunController::BeginPlay()
{
	Super::BeginPlay();
	if (ABosun* Bosun = GetPawn<ABosun>())
	{
		Card->ShowRank(Bosun->Rank);
	}
}

void ABosunController::AcknowledgePossession(APawn* NewPawn)
{
	Super::AcknowledgePossession(NewPawn);
	Card->ShowRank(CastChecked<ABosun>(NewPawn)->Rank);
}
