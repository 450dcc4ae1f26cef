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
		bLit = true; // want repnotify-skipped-on-server warning
	}
};

UCLASS()
class UHarbourInstance : public UGameInstance
{
	GENERATED_BODY()

	void OpenQuay() { GetWorld()->ServerTravel(TEXT("Quay?listen")); }
};
