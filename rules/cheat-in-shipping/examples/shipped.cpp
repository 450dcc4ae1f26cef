#define WITH_TOOLS (!UE_BUILD_TEST)

UCLASS()
class AWardenController : public APlayerController
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerRun(const FString& Line);
	UFUNCTION(Server, Reliable)
	void ServerUnlock();
	UFUNCTION(Server, Reliable)
	void ServerDebugRefill();
	UFUNCTION(Server, Reliable)
	void ServerSkipNight();
	UFUNCTION(Server, Reliable)
	void Server_CheatKeys();
	UFUNCTION(Server, Reliable)
	void ServerCheatFly();

	UFUNCTION(Server, Reliable)
	void ServerCheatSetKeys(int32 Count);
	UFUNCTION(Exec, BlueprintCallable, Server, Reliable)
	void ServerSkipDay();

	UFUNCTION(Exec)
	void SkipNight() { ServerSkipNight(); }

	void Run(int32 Times, const FString& Text);
	int32 Keys;
};

void AWardenController::ServerRun_Implementation(const FString& Line) // want cheat-in-shipping error
{
#if WITH_TOOLS
	if (bToolsOn) Run(1, Line);
#endif
}

void AWardenController::Run(int32 Times, const FString& Text)
{
	const FString Trimmed = Text.TrimStart();
	ClientMessage(ConsoleCommand(Trimmed));
}

void AWardenController::ServerUnlock_Implementation() // want cheat-in-shipping warning
{
	EnableCheats();
}

void AWardenController::ServerDebugRefill_Implementation() // want cheat-in-shipping warning
{
	Keys = 9;
}

void AWardenController::ServerSkipNight_Implementation() // want cheat-in-shipping error
{
	Hour += 12;
}

void AWardenController::ServerSkipDay_Implementation() // want cheat-in-shipping warning
{
	Hour = 20;
}

void AWardenController::ServerCheatSetKeys_Implementation(int32 Count) // want cheat-in-shipping error
{
	Keys = Count;
}

void AWardenController::OnKeysButton()
{
#if !UE_BUILD_SHIPPING
	Server_CheatKeys();
#endif
}

void AWardenController::Server_CheatKeys_Implementation() // want cheat-in-shipping error
{
	Keys = 99;
}

void AWardenController::ServerCheatFly_Implementation() // want cheat-in-shipping notice
{
#if SET_BY_BUILD_SCRIPT
	bFlying = true;
#endif
}
