UCLASS()
class AHarvestMode : public AGameModeBase
{
	GENERATED_BODY()

	void Respawn()
	{
		RestartPlayer(GetWorld()->GetFirstPlayerController()); // want player-zero-assumed warning
	}
};

UCLASS()
class AScarecrow : public AActor
{
	GENERATED_BODY()

	void NotifyActorBeginOverlap(AActor* Other) override
	{
		if (Other == UGameplayStatics::GetPlayerCharacter(this, 0)) bStartled = true; // want player-zero-assumed warning
	}

	void Tick(float DeltaSeconds) override
	{
		APlayerController* Player = UGameplayStatics::GetPlayerController(this, 0); // want player-zero-assumed warning
		Quarry = Player->GetPawn();
	}

	void NotifyActorEndOverlap(AActor* Other) override
	{
		Cast<AFarmController>(UGameplayStatics::GetPlayerController(this, 0))->AddGrain(1); // want player-zero-assumed warning
	}

	UFUNCTION(BlueprintCallable)
	void Stalk()
	{
		Quarry = UGameplayStatics::GetPlayerPawn(this, 0); // want player-zero-assumed notice
	}

	void AddCrow()
	{
		if (!HasAuthority()) return;
		Cast<AFarmController>(GetWorld()->GetFirstPlayerController())->SetHUDCrows(++Crows); // want player-zero-assumed notice
	}
};
