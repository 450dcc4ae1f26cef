UCLASS()
class AMarshalController : public APlayerController
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerSoar();
};

void AMarshalController::ServerSoar_Implementation() // want cheat-in-shipping notice
{
	if (CheatManager)
	{
		CheatManager->Fly();
	}
}
