UCLASS()
class ARower : public ACharacter
{
	GENERATED_BODY()

	void Row();
};

void ARower::Tick(float DeltaSeconds)
{
	if (IsLocallyControlled()) Aim = GetController()->GetControlRotation();
	if (HasAuthority()) Aim = Controller->GetControlRotation();
	if (APlayerController* Player = Cast<APlayerController>(GetController())) Player->FlushPressedKeys();
	Aim = UGameplayStatics::GetPlayerPawn(this, 0)->GetController()->GetControlRotation();
	if (!Controller) return;
	Aim = GetController()->GetControlRotation();
}

void ARower::SetupPlayerInputComponent(UInputComponent* Input)
{
	Input->BindAction("Row", IE_Pressed, this, &ARower::Row);
}

void ARower::Row()
{
	AddMovementInput(Controller->GetControlRotation().Vector());
}

UCLASS()
class UOarComponent : public UPawnComponent
{
	GENERATED_BODY()

	bool CanChangeInitState(UGameFrameworkComponentManager* Manager, FGameplayTag From, FGameplayTag To) const override
	{
		const APawn* Rower = GetPawn<APawn>();
		const bool bNeedsController = Rower->HasAuthority() || Rower->IsLocallyControlled();
		if (bNeedsController && !GetController<AController>()) return false;
		return true;
	}
};
