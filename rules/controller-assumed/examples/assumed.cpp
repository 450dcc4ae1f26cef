UCLASS()
class ARower : public ACharacter
{
	GENERATED_BODY()

	void Face();
	void Attach();
	bool bPeering;
};

void ARower::BeginPlay()
{
	APlayerController* Player = Cast<APlayerController>(Controller);
	Player->SetShowMouseCursor(true); // want controller-assumed warning
	Attach();
}

void ARower::OnRep_PlayerState()
{
	Face();
}

void ARower::Face()
{
	SetActorRotation(Controller->GetControlRotation()); // want controller-assumed warning
}

void ARower::Tick(float DeltaSeconds)
{
	if (bPeering) Pitch = GetController()->GetControlRotation().Pitch; // want controller-assumed notice
}

void ARower::Attach()
{
	if (!GetController()) // want controller-assumed warning
	{
		GetWorldTimerManager().SetTimerForNextTick(this, &ARower::Attach);
		return;
	}
	Oars->SetVisibility(true);
}

UCLASS()
class UOarComponent : public UPawnComponent
{
	GENERATED_BODY()

	bool CanChangeInitState(UGameFrameworkComponentManager* Manager, FGameplayTag From, FGameplayTag To) const override
	{
		return GetController<AController>() != nullptr; // want controller-assumed warning
	}

	void TickComponent(float DeltaTime, ELevelTick Type, FActorComponentTickFunction* Function) override
	{
		Aim = Cast<APawn>(GetOwner())->GetController()->GetControlRotation(); // want controller-assumed warning
	}
};

UCLASS()
class ACox : public APawn
{
	GENERATED_BODY()

	APlayerController* Player;

	void PossessedBy(AController* NewController) override
	{
		Player = Cast<APlayerController>(GetController()); // want controller-assumed warning
	}

	void Tick(float DeltaSeconds) override { Aim = Player->GetControlRotation(); }
};
