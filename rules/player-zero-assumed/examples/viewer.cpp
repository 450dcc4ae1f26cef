UCLASS()
class ASignpost : public AActor
{
	GENERATED_BODY()

	void Tick(float DeltaSeconds) override
	{
		const APawn* Reader = UGameplayStatics::GetPlayerPawn(this, 0);
		Label->SetVisibility(GetDistanceTo(Reader) < 500.f);
	}

	void BeginPlay() override
	{
		EnableInput(UGameplayStatics::GetPlayerController(this, 0));
	}

	void OnRep_Owner() override
	{
		Reader = UGameplayStatics::GetPlayerPawn(this, 0);
	}

	void NotifyActorBeginOverlap(AActor* Other) override
	{
		APlayerController* Player = GetWorld()->GetFirstPlayerController();
		if (Player && Player->IsLocalController()) Reader = Player->GetPawn();
	}
};

UCLASS()
class AHarvestMode : public AGameModeBase
{
	GENERATED_BODY()

	void Gather(int32 Index) { Farmer = UGameplayStatics::GetPlayerPawn(this, Index); }
	void CrownHost() { Farmer = UGameplayStatics::GetPlayerPawn(this, 0); }

	UFUNCTION(Exec)
	void Feed() { Farmer = UGameplayStatics::GetPlayerPawn(this, 0); }
};

UCLASS()
class ATutorialMode : public AGameModeBase
{
	GENERATED_BODY()

	void Begin() { Pupil = UGameplayStatics::GetPlayerPawn(this, 0); }
};
