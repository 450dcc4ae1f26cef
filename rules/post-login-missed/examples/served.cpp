class AJettyMode : public AGameModeBase { AJettyMode() { bUseSeamlessTravel = true; } };
class ALobbyMode : public AGameModeBase {};
class ARelayMode : public AGameMode {};
class ASprintMode : public AGameModeBase {};
class ADrillMode : public AGameModeBase {};

void AJettyMode::PostLogin(APlayerController* NewPlayer) { ++Waiting; }

void ALobbyMode::PostLogin(APlayerController* NewPlayer) { ++Waiting; } // want post-login-missed notice

void ARelayMode::PostLogin(APlayerController* NewPlayer) { JoinTeam(NewPlayer->PlayerState); }
void ARelayMode::HandleMatchHasStarted()
{
	for (APlayerState* State : GameState->PlayerArray) { JoinTeam(State); }
}

void ASprintMode::PostLogin(APlayerController* NewPlayer) { ++Runners; }
void ASprintMode::HandleSeamlessTravelPlayer(AController*& Traveller) { ++Runners; }

void ADrillMode::PostLogin(APlayerController* NewPlayer)
{
	Super::PostLogin(NewPlayer);
	if (IsValid(NewPlayer)) { UE_LOG(LogTemp, Log, TEXT("Joined")); }
}
