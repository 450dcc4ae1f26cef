UCLASS()
class AKeeperController : public APlayerController
{
	GENERATED_BODY()

	void Halt();

	UFUNCTION(Server, Reliable)
	void ServerHalt(APawn* Beast);

	APawn* Picked;
};

void AKeeperController::Halt()
{
	ServerHalt(Picked);
}

void AKeeperController::ServerHalt_Implementation(APawn* Beast)
{
	if (AAIController* Mind = Beast ? Cast<AAIController>(Beast->GetController()) : nullptr)
	{
		Mind->StopMovement(); // want rpc-argument-unchecked notice
	}
}

UCLASS()
class ARivalController : public APlayerController
{
	GENERATED_BODY()

	void Halt();

	UFUNCTION(Server, Reliable)
	void ServerHalt(APawn* Beast);

	APawn* Picked;
};

void ARivalController::Halt()
{
	if (Picked->GetOwner() == this)
	{
		ServerHalt(Picked);
	}
}

void ARivalController::ServerHalt_Implementation(APawn* Beast)
{
	if (AAIController* Mind = Beast ? Cast<AAIController>(Beast->GetController()) : nullptr)
	{
		Mind->StopMovement(); // want rpc-argument-unchecked warning
	}
}
