UCLASS()
class ALighthouse : public APawn
{
	GENERATED_BODY()

	UPROPERTY(ReplicatedUsing = OnRep_Lit)
	bool bLit;

	UFUNCTION()
	void OnRep_Lit() { Beam->SetVisibility(bLit); }

	void Light()
	{
		if (!HasAuthority()) { return; }
		bLit = true; // want repnotify-skipped-on-server notice
	}
};

// A game mode only moves a running server on.
UCLASS()
class AHarbourMode : public AGameModeBase
{
	GENERATED_BODY()

	FString NextMap = TEXT("Reef?listen");
};

UCLASS()
class UHarbourInstance : public UGameInstance
{
	GENERATED_BODY()

	// Players get the client build, so only the dedicated server comes here.
	void OpenQuay() { GetWorld()->ServerTravel(TEXT("Quay?listen")); }
};
