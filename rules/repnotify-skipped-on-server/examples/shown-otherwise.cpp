UCLASS()
class AMiner : public APawn
{
	GENERATED_BODY()

	void Dig()
	{
		if (!HasAuthority()) { return; }
		++Ore; // want repnotify-skipped-on-server notice
		ClientShowOre(Ore);
	}

	void SeamInitialize()
	{
		if (!HasAuthority()) { return; }
		Ore = 0; // want repnotify-skipped-on-server notice
	}

	UFUNCTION(Client, Reliable)
	void ClientShowOre(int32 Count);
	void ClientShowOre_Implementation(int32 Count) { OreLabel->SetText(FText::AsNumber(Count)); }

	UFUNCTION()
	void OnRep_Ore() { OnOreChanged.Broadcast(Ore); }

	UPROPERTY(ReplicatedUsing = OnRep_Ore)
	int32 Ore;

	UTextBlock* OreLabel;
	FOnOreChanged OnOreChanged;
};
