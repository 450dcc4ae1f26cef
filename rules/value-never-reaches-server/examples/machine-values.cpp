UCLASS()
class UCampInstance : public UGameInstance
{
	GENERATED_BODY()

public:
	FString Nickname; // want value-never-reaches-server warning
	TSubclassOf<APawn> SelectedScout; // want value-never-reaches-server warning
	// The host's choice, for everyone.
	FName SelectedMap;
};

UCLASS()
class ACampMode : public AGameModeBase
{
	GENERATED_BODY()

	void PostLogin(APlayerController* Player) override
	{
		UCampInstance* Camp = GetGameInstance<UCampInstance>();
		Player->PlayerState->SetPlayerName(Camp->Nickname);
		LoadTrail(Camp->SelectedMap);
	}

	UClass* GetDefaultPawnClassForController_Implementation(AController* Player) override
	{
		return GetGameInstance<UCampInstance>()->SelectedScout;
	}
};

UCLASS()
class ACampController : public APlayerController
{
	GENERATED_BODY()

	UFUNCTION(BlueprintCallable, Server, Reliable) void ServerPitchTent();
	UFUNCTION(BlueprintCallable, Server, Reliable) void ServerFell();

	void PlayerTick(float DeltaSeconds) override
	{
		FHitResult Pointed;
		GetHitResultUnderCursor(ECC_Visibility, false, Pointed);
		Tree = Pointed.GetActor();
	}

	UPROPERTY() AActor* Tree; // want value-never-reaches-server warning
};

void ACampController::ServerPitchTent_Implementation()
{
	FHitResult Ground;
	GetHitResultUnderCursor(ECC_Visibility, false, Ground); // want value-never-reaches-server warning
	AActor* Tent = GetWorld()->SpawnActor<AActor>(TentClass, Ground.Location, FRotator::ZeroRotator);
}

void ACampController::ServerFell_Implementation()
{
	if (Tree) { Tree->Destroy(); }
	Tree = nullptr;
}
