UCLASS()
class AFairMode : public AGameModeBase
{
	GENERATED_BODY()

	void MoveOn() { GetWorld()->GetFirstPlayerController()->ConsoleCommand(TEXT("servertravel Meadow")); }

	void ListStalls()
	{
		Cast<AFairController>(GetWorld()->GetFirstPlayerController())->StallWidget->Refresh(); // want player-zero-assumed notice
	}
};
