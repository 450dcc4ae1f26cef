UCLASS()
class AStewardController : public APlayerController
{
	GENERATED_BODY()

	virtual void ServerChangeName_Implementation(const FString& Wanted) override;
	virtual void ServerCamera_Implementation(FName Mode) override;
};

void AStewardController::ServerChangeName_Implementation(const FString& Wanted)
{
	ConsoleCommand(TEXT("Rename ") + Wanted); // want rpc-argument-unchecked error
}

void AStewardController::ServerCamera_Implementation(FName Mode)
{
	Super::ServerCamera_Implementation(Mode);
}
