UCLASS()
class AKiln : public AActor
{
	GENERATED_BODY()

public:
	void SetHeat(int32 Value)
	{
		Heat = Value; // want repnotify-skipped-on-server notice
	}

	void Stoke()
	{
		if (!HasAuthority()) { return; }
		SetHeat(9);
		OnRep_Heat();
	}

	void Restore()
	{
		if (HasAuthority()) { SetHeat(1); }
	}

	UFUNCTION()
	void OnRep_Heat() { OnHeatChanged.Broadcast(Heat); }

	UPROPERTY(ReplicatedUsing = OnRep_Heat)
	int32 Heat;

	FOnHeatChanged OnHeatChanged;
};
