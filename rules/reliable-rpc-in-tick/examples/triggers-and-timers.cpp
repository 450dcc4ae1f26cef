UCLASS()
class ABellRinger : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerRing();
	void Pull();
	void Peal();

	UInputAction* PullAction;
	FTimerHandle Chime;
};

// Only an action with a hold or tap trigger is ever cancelled, and such a trigger may fire once.
void ABellRinger::SetupPlayerInputComponent(UInputComponent* Component)
{
	UEnhancedInputComponent* Input = CastChecked<UEnhancedInputComponent>(Component);
	Input->BindAction(PullAction, ETriggerEvent::Triggered, this, &ABellRinger::Pull);
	Input->BindAction(PullAction, ETriggerEvent::Canceled, this, &ABellRinger::Pull);
	GetWorldTimerManager().SetTimer(Chime, this, &ABellRinger::Peal, 0.02f, true);
}

void ABellRinger::Pull() { ServerRing(); } // want reliable-rpc-in-tick notice
void ABellRinger::Peal() { ServerRing(); } // want reliable-rpc-in-tick warning
void ABellRinger::ServerRing_Implementation() {}
