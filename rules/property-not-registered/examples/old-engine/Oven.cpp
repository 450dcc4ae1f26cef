UCLASS()
class AOven : public APawn
{
	GENERATED_BODY()

	void Bake()
	{
		if (!HasAuthority() || bCracked) { return; }
		++Loaves;
		++Batches;
	}

	void BeginPlay() override { Shelves = 3; }

	void Tick(float DeltaSeconds) override { Tally->SetText(FText::AsNumber(Loaves)); }

	UFUNCTION()
	void OnRep_Lit() { Glow->SetVisibility(bLit); }

	UPROPERTY(ReplicatedUsing = OnRep_Lit)
	bool bLit; // want property-not-registered error
	UPROPERTY(Replicated)
	int32 Loaves; // want property-not-registered error
	// Only the server reads it.
	UPROPERTY(Replicated)
	bool bCracked; // want property-not-registered notice
	UPROPERTY(Replicated, BlueprintReadOnly)
	int32 Batches; // want property-not-registered warning
	// Every machine works it out.
	UPROPERTY(Replicated, BlueprintReadOnly)
	int32 Shelves; // want property-not-registered notice
};

UCLASS()
class UBakerSet : public UAttributeSet
{
	GENERATED_BODY()

	UFUNCTION()
	void OnRep_Flour() { OnFlour.Broadcast(); }

	UPROPERTY(ReplicatedUsing = OnRep_Flour)
	FGameplayAttributeData Flour; // want property-not-registered error
};
