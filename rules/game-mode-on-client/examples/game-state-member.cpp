UCLASS()
class AFairState : public AGameStateBase
{
	GENERATED_BODY()

	UPROPERTY(ReplicatedUsing = OnRep_IsOpen)
	bool bIsOpen;

	UFUNCTION()
	void OnRep_IsOpen();
};

void AFairState::BeginPlay()
{
	AuthorityGameMode->ResetLevel(); // want game-mode-on-client warning
}

void AFairState::OnRep_IsOpen()
{
	Cast<AFairMode>(AuthorityGameMode)->OpenGates(); // want game-mode-on-client error
}

void AFairState::Tick(float DeltaSeconds)
{
	if (AuthorityGameMode) AuthorityGameMode->ResetLevel();
	if (HasAuthority()) AuthorityGameMode->ResetLevel();
}
