UCLASS()
class AQuayController : public APlayerController
{
	GENERATED_BODY()

public:
	UFUNCTION(Client, Reliable)
	void ClientSayNoneFound();
};

void AQuayController::ClientSayNoneFound_Implementation() {}

UCLASS()
class UQuayInstance : public UGameInstance
{
	GENERATED_BODY()

	void HandleFindSessionsComplete(bool bFound)
	{
		AQuayController* Seeker = Cast<AQuayController>(UGameplayStatics::GetPlayerController(this, 0));
		if (Seeker && !bFound) { Seeker->ClientSayNoneFound(); }
	}
};
