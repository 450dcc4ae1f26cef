UCLASS()
class AHerald : public APawn
{
	GENERATED_BODY()

public:
	void Concede();
	UFUNCTION(BlueprintCallable)
	void Proclaim();
};

void AHerald::Concede()
{
	if (!HasAuthority()) GetWorld()->GetAuthGameMode()->ResetLevel(); // want game-mode-on-client error
}

void AHerald::Proclaim()
{
	GetWorld()->GetAuthGameMode()->ResetLevel(); // want game-mode-on-client warning
}
