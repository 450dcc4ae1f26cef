UCLASS()
class UParcel : public UObject
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly)
	void SetWeight(int32 Value) { Weight = Value; } // want blueprint-authority-only notice

	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly)
	void SetStamps(int32 Value) { Stamps = Value; } // want blueprint-authority-only warning

	UPROPERTY(Replicated)
	int32 Weight;

	UPROPERTY(Replicated)
	int32 Stamps;
};

void InitParcel(UParcel* Parcel)
{
	Parcel->SetWeight(3);
}

UCLASS()
class UTideGameModeComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly)
	void Turn() { ++Tide; } // want blueprint-authority-only notice

	UPROPERTY(Replicated)
	int32 Tide;
};
