UCLASS()
class ADrover : public APlayerController
{
	GENERATED_BODY()

public:
	int32 Rations;
};

UCLASS()
class AHamper : public AActor
{
	GENERATED_BODY()

	void Stock() { Cast<ADrover>(GetWorld()->GetFirstPlayerController())->Rations = 3; } // want player-zero-assumed warning
	void Point() { Cast<ADrover>(GetWorld()->GetFirstPlayerController())->bShowMouseCursor = true; }

	void NotifyHit() override
	{
		Stock();
		Point();
	}
};
