UCLASS()
class AHelmController : public APlayerController
{
	GENERATED_BODY()

	void BeginPlay() override
	{
		auto* Mappings = ULocalPlayer::GetSubsystem<UEnhancedInputLocalPlayerSubsystem>(GetLocalPlayer());
		check(Mappings);
		Mappings->AddMappingContext(Steering, 0); // want object-missing-on-machine error
	}

	void OnPossess(APawn* Boat) override
	{
		if (Boat) { GetHUD()->ShowHUD(); } // want object-missing-on-machine warning
	}

	void ReceivedPlayer() override
	{
		if (IsLocalController()) { GetHUD()->ShowHUD(); }
		if (ULocalPlayer* Local = GetLocalPlayer()) { Local->SetControllerId(0); }
	}
};
