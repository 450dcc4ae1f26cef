UCLASS()
class AJockey : public APlayerState
{
	GENERATED_BODY()
};

void AJockey::BeginPlay()
{
	APlayerController* First = GetWorld()->GetFirstPlayerController();
	if (First && First->PlayerState == this) { Stable->Open(); }
}

FDiaryLine::FDiaryLine(UObject* Context)
{
	Author = UGameplayStatics::GetPlayerState(Context, 0)->GetPlayerName();
}
