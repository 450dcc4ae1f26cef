#ifndef WITH_TOOLS
#define WITH_TOOLS (1 && !UE_BUILD_SHIPPING)
#endif

UCLASS()
class AWardenController : public APlayerController
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerCheatRun(const FString& Line);
	UFUNCTION(Server, Reliable)
	void ServerCheatKeys();
	UFUNCTION(Server, Reliable)
	void ServerCheatFly();
	UFUNCTION(Server, Reliable)
	void ServerCheatSwim();
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerCheatRest();
	UFUNCTION(Server, Reliable)
	void ServerAntiCheatPing();
	UFUNCTION(Server, Reliable)
	void ServerUseDevice();
	UFUNCTION(Server, Reliable)
	void ServerLeave();
	UFUNCTION(Server, Reliable)
	void ServerShout();
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastShout();

	UFUNCTION(Exec)
	void Shout() { ServerShout(); }

	void GrantKeys();
};

void AWardenController::ServerCheatRun_Implementation(const FString& Line)
{
	UE_LOG(LogTemp, Log, TEXT("Asked to run %s"), *Line);
#if WITH_TOOLS
	ConsoleCommand(Line);
#endif
}

void AWardenController::ServerCheatKeys_Implementation()
{
	GrantKeys();
}

void AWardenController::GrantKeys()
{
#if WITH_EDITOR
	Keys = 99;
#endif
}

void AWardenController::ServerCheatFly_Implementation()
{
#if UE_BUILD_SHIPPING
	return;
#endif
	bFlying = true;
}

void AWardenController::ServerCheatSwim_Implementation()
{
	if (!UE_BUILD_SHIPPING) bSwimming = true;
}

bool AWardenController::ServerCheatRest_Validate()
{
	return WITH_TOOLS;
}

void AWardenController::ServerCheatRest_Implementation() { Fatigue = 0; }
void AWardenController::ServerAntiCheatPing_Implementation() { ++Pings; }
void AWardenController::ServerUseDevice_Implementation() { bDeviceOn = true; }
void AWardenController::ServerLeave_Implementation() { ConsoleCommand(TEXT("disconnect")); }
void AWardenController::ServerShout_Implementation() { MulticastShout(); }
void AWardenController::MulticastShout_Implementation() {}

UCLASS()
class UWardenCheats : public UCheatManager
{
	GENERATED_BODY()

	UFUNCTION(Exec)
	void Run(const FString& Line) { GetOuterAPlayerController()->ConsoleCommand(Line); }
};
