UCLASS()
class UCrewList : public UUserWidget
{
	GENERATED_BODY()

	void NativeConstruct() override
	{
		for (auto It = GetWorld()->GetPlayerControllerIterator(); It; ++It) { AddRow(It->Get()); } // want controller-assumed warning
	}

	void FindViewer()
	{
		for (APlayerController* Each : TActorRange<APlayerController>(GetWorld()))
		{
			if (Each->IsLocalController()) { Viewer = Each; }
		}
	}
};

UCLASS()
class ACrewMode : public AGameModeBase
{
	GENERATED_BODY()

	void Muster()
	{
		for (auto It = GetWorld()->GetPlayerControllerIterator(); It; ++It) { RestartPlayer(It->Get()); }
	}
};
