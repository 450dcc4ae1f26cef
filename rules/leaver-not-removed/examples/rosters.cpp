UCLASS()
class AJoust : public AGameMode
{
	GENERATED_BODY()

	virtual void HandleStartingNewPlayer_Implementation(APlayerController* NewPlayer) override;
	virtual void Logout(AController* Exiting) override;
	void Enrol(APlayerController* Rider);
	void Withdraw(AController* Rider);

	UFUNCTION(BlueprintCallable)
	void Unhorse(APlayerState* Rider);

	UPROPERTY()
	TArray<TObjectPtr<APlayerState>> Mounted;

	UPROPERTY()
	TSet<AController*> Paid;

	UPROPERTY()
	TArray<APlayerController*> Swept;

	UPROPERTY()
	TArray<APlayerController*> Greeted;

	UPROPERTY()
	TArray<APlayerController*> Waiting;

	int32 Purse;
	bool bIsOver;
};

void AJoust::HandleStartingNewPlayer_Implementation(APlayerController* NewPlayer)
{
	Enrol(NewPlayer); // want leaver-not-removed warning
	Paid.Add(NewPlayer);
	Swept.Add(NewPlayer);
	Greeted.Add(NewPlayer);
	Waiting.Add(NewPlayer);
	Purse = Greeted.Num();
}

void AJoust::Enrol(APlayerController* Rider)
{
	Mounted.AddUnique(Rider->PlayerState);
}

// A fall removes a rider, but a disconnect does not.
void AJoust::Unhorse(APlayerState* Rider)
{
	Mounted.Remove(Rider);
	if (Mounted.Num() == 1) { bIsOver = true; }
	Swept.RemoveAll([](APlayerController* Each) { return !IsValid(Each); });
	if (Paid.Num() > 3 || Swept.Num() > 3) { Purse = 100; }
	for (APlayerController* Next : Waiting) { Next->ClientMessage(TEXT("Ride")); }
	Waiting.Empty();
	for (int32 Index = 0; Index < Greeted.Num(); ++Index)
	{
		if (IsValid(Greeted[Index])) { Greeted[Index]->ClientMessage(TEXT("A rider is down")); }
	}
}

void AJoust::Logout(AController* Exiting)
{
	Withdraw(Exiting);
	Super::Logout(Exiting);
}

void AJoust::Withdraw(AController* Rider)
{
	Paid.Remove(Rider);
}
