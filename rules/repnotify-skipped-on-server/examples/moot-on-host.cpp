UCLASS()
class ALarder : public APawn
{
	GENERATED_BODY()

public:
	// The same helper serves both branches.
	void Restock(bool bFull)
	{
		if (!HasAuthority()) { return; }
		if (bFull) { Jars = 9; ShowJars(); }
		else { Jars = 1; ShowJars(); }
	}

	void ShowJars() { Label->SetText(FText::AsNumber(Jars)); }

	UFUNCTION()
	void OnRep_Jars() { Label->SetText(FText::AsNumber(Jars)); }

	// No C++ calls it, and it edits one element.
	UFUNCTION(BlueprintCallable)
	void Nudge(int32 Index) { Shelves[Index] = 0; } // want repnotify-skipped-on-server notice

	UFUNCTION()
	void OnRep_Shelves() { Rack->SetVisibility(Shelves.Num() > 0); }

	// The notify only rebuilds what the server has.
	void Tick(float DeltaSeconds) override
	{
		Label->SetText(FText::AsNumber(Stock.Num()));
		if (HasAuthority()) { Packed = Stock.Array(); } // want repnotify-skipped-on-server notice
	}

	UFUNCTION()
	void OnRep_Packed() { Stock.Append(Packed); }

	TSet<FName> Stock;
	UPROPERTY(ReplicatedUsing = OnRep_Jars)
	int32 Jars;
	UPROPERTY(ReplicatedUsing = OnRep_Shelves)
	TArray<int32> Shelves;
	UPROPERTY(ReplicatedUsing = OnRep_Packed)
	TArray<FName> Packed;
};
