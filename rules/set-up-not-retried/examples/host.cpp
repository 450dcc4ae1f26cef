class AHeatMode : public AGameMode { AHeatMode() { bDelayedStart = true; } };

UCLASS() class ASculler : public ACharacter { GENERATED_BODY() };

void ASculler::BeginPlay()
{
	if (APlayerController* Player = Cast<APlayerController>(GetController())) // want set-up-not-retried warning
	{
		InputOf(Player)->AddMappingContext(Rowing, 0);
	}
}

UCLASS() class ACoxswain : public ACharacter { GENERATED_BODY() APlayerController* Player; };

void ACoxswain::BeginPlay() { Player = Cast<APlayerController>(GetController()); } // want set-up-not-retried warning
void ACoxswain::Shout() { if (Player) { Player->ClientMessage(Order); } }

UCLASS() class AStroke : public ACharacter { GENERATED_BODY() APlayerController* Player; };

void AStroke::BeginPlay() { Player = Cast<APlayerController>(GetController()); }
void AStroke::Tick(float Seconds) { Player = Player ? Player : Cast<APlayerController>(GetController()); }

void AStroke::PawnClientRestart()
{
	if (APlayerController* Own = Cast<APlayerController>(GetController())) { InputOf(Own)->AddMappingContext(Rowing, 0); }
}

UCLASS() class AGull : public ACharacter { GENERATED_BODY() AAIController* Mind; };

void AGull::BeginPlay() { Mind = Cast<AAIController>(GetController()); }
void AGull::Perch() { Mind->StopMovement(); }
