UCLASS()
class ACrierController : public APlayerController
{
	GENERATED_BODY()

	UFUNCTION(BlueprintCallable, Server, Reliable)
	void ServerShout();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastShout(); // want fact-in-wrong-layer warning
	// Sent to each controller in turn, it reaches everyone.
	UFUNCTION(BlueprintCallable, NetMulticast, Reliable)
	void MulticastCurfew(); // want fact-in-wrong-layer notice
};

void ACrierController::ServerShout_Implementation() { MulticastShout(); }
void ACrierController::MulticastShout_Implementation() { UGameplayStatics::PlaySound2D(this, Shout); }
void ACrierController::MulticastCurfew_Implementation() { UGameplayStatics::PlaySound2D(this, Bell); }

UCLASS()
class ATownState : public AGameStateBase
{
	GENERATED_BODY()

	UFUNCTION(Client, Reliable)
	void ClientDawn(); // want fact-in-wrong-layer warning

	void HandleMatchHasStarted() override
	{
		if (HasAuthority()) { ClientDawn(); }
	}
};

void ATownState::ClientDawn_Implementation() { UGameplayStatics::PlaySound2D(this, Rooster); }

UCLASS()
class ATownMode : public AGameModeBase
{
	GENERATED_BODY()

	// The controller's own call carries it to the player.
	UFUNCTION(Client, Reliable)
	void ClientBanish(APlayerController* Player); // want fact-in-wrong-layer notice

	void PostLogin(APlayerController* Player) override { ClientBanish(Player); }
};

void ATownMode::ClientBanish_Implementation(APlayerController* Player) { Player->ClientTravel(Moor, TRAVEL_Absolute); }
