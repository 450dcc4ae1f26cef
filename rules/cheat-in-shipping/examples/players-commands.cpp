UCLASS()
class ADiverController : public APlayerController
{
	GENERATED_BODY()

	UFUNCTION(Exec, Server, Reliable)
	void ServerSuicide();

	UFUNCTION(Exec, Server, Reliable)
	void ServerReady();

	UFUNCTION(Exec, Server, Reliable)
	void ServerRefill();

	bool bIsReady;
	int32 Air;
};

void ADiverController::ServerSuicide_Implementation() { GetPawn()->Destroy(); } // want cheat-in-shipping notice
void ADiverController::ServerReady_Implementation() { bIsReady = true; } // want cheat-in-shipping warning
void ADiverController::ServerRefill_Implementation() { Air += 60; } // want cheat-in-shipping error
