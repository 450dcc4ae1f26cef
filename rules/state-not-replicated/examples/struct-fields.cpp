USTRUCT()
struct FParcel
{
	GENERATED_BODY()

	UPROPERTY()
	FName Address;
	float Weight = 0.f;
	// The server's own note.
	int32 Sorter = 0;
};

UCLASS()
class APostBox : public APawn
{
	GENERATED_BODY()

	void Accept()
	{
		if (!HasAuthority()) { return; }
		Parcel.Weight = 2.f;
		Parcel.Sorter = 7;
	}

	UFUNCTION()
	void OnRep_Parcel() { Scale->SetText(FText::AsNumber(Parcel.Weight)); }

	UPROPERTY(ReplicatedUsing = OnRep_Parcel)
	FParcel Parcel; // want state-not-replicated warning
};

USTRUCT()
struct FParryContext : public FGameplayEffectContext
{
	GENERATED_BODY()

	UScriptStruct* GetScriptStruct() const override { return FGameplayEffectContext::StaticStruct(); } // want state-not-replicated warning
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) override;
};

USTRUCT()
struct FRiposteContext : public FGameplayEffectContext
{
	GENERATED_BODY()

	UScriptStruct* GetScriptStruct() const override { return FRiposteContext::StaticStruct(); }
	bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) override;
};
