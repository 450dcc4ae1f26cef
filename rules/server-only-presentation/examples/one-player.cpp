UCLASS()
class ARowerController : public APlayerController
{
	GENERATED_BODY()

	virtual void OnPossess(APawn* Rower) override
	{
		Subsystem->AddMappingContext(Oars, 0); // want server-only-presentation warning
	}
};

UCLASS()
class ACoxController : public APlayerController
{
	GENERATED_BODY()

	virtual void OnPossess(APawn* Cox) override { Subsystem->AddMappingContext(Tiller, 0); }
	virtual void OnRep_Pawn() override { Subsystem->AddMappingContext(Tiller, 0); }
};

UCLASS()
class ARower : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerRest();

	UFUNCTION(Server, Reliable)
	void ServerPull();

	void Pull();

	virtual void PossessedBy(AController* NewController) override
	{
		Abilities->InitAbilityActorInfo(GetPlayerState(), this); // want server-only-presentation warning
	}

	UUserWidget* StrokeWidget;
};

void ARower::ServerRest_Implementation()
{
	if (IsLocallyControlled()) { StrokeWidget->RemoveFromParent(); } // want server-only-presentation warning
}

// The player has done it already.
void ARower::Pull()
{
	AddControllerPitchInput(1.f);
	ServerPull();
}

void ARower::ServerPull_Implementation()
{
	AddControllerPitchInput(1.f);
}

UCLASS()
class ACox : public ACharacter
{
	GENERATED_BODY()

	virtual void PossessedBy(AController* NewController) override { Abilities->InitAbilityActorInfo(GetPlayerState(), this); }
	virtual void OnRep_PlayerState() override { Abilities->InitAbilityActorInfo(GetPlayerState(), this); }
};
