UCLASS()
class ATideMode : public AGameModeBase
{
	GENERATED_BODY()

public:
	float Progress;
};

UCLASS()
class UTideGauge : public UUserWidget
{
	GENERATED_BODY()

	void NativeTick(const FGeometry& Geometry, float DeltaSeconds) override
	{
		if (ATideMode* Mode = GetWorld()->GetAuthGameMode<ATideMode>()) { Bar->SetPercent(Mode->Progress); } // want game-mode-on-client warning
	}
};
