UCLASS()
class UParcel : public UObject
{
	GENERATED_BODY()

public:
	UFUNCTION()
	void OnRep_Weight() { OnWeighed.Broadcast(); }

	UPROPERTY(ReplicatedUsing = OnRep_Weight)
	int32 Weight;

	UPROPERTY(BlueprintAssignable)
	FOnWeighed OnWeighed;
};

UCLASS()
class ABarge : public APawn
{
	GENERATED_BODY()

	virtual void BeginPlay() override
	{
		GetWorldTimerManager().SetTimer(Poll, this, &ABarge::DrawFare, 0.5f, true);
		Quay->OnMoored.AddUObject(this, &ABarge::DrawFare);
	}

	void RaiseFare()
	{
		if (!HasAuthority()) { return; }
		++Fare;
	}

	void Lighten(UParcel* Parcel)
	{
		if (!HasAuthority()) { return; }
		--Parcel->Weight; // want repnotify-skipped-on-server notice
		OnRep_Cargo();
	}

	void Moor()
	{
		if (!HasAuthority()) { return; }
		bMoored = true; // want repnotify-skipped-on-server notice
	}

	void Scuttle()
	{
		if (!HasAuthority()) { return; }
		ServerSink();
		OnRep_Sunk();
	}

	// The host never sees a remote player's flag go up.
	void Hoist()
	{
		ServerHoist();
		OnRep_Hoisted();
	}

	UFUNCTION(Server, Reliable)
	void ServerSink();
	void ServerSink_Implementation() { bSunk = true; }

	UFUNCTION(Server, Reliable)
	void ServerHoist();
	void ServerHoist_Implementation()
	{
		bHoisted = true; // want repnotify-skipped-on-server warning
	}

	void DrawFare() { FareLabel->SetText(FText::AsNumber(Fare)); }

	UFUNCTION()
	void OnRep_Fare() { DrawFare(); }
	UFUNCTION()
	void OnRep_Cargo() { OnCargoChanged.Broadcast(); }
	UFUNCTION()
	void OnRep_Moored() { OnMoored.Broadcast(); }
	UFUNCTION()
	void OnRep_Sunk() { Hull->SetVisibility(!bSunk); }
	UFUNCTION()
	void OnRep_Hoisted() { Flag->SetVisibility(bHoisted); }

	UPROPERTY(ReplicatedUsing = OnRep_Fare)
	int32 Fare;
	UPROPERTY(ReplicatedUsing = OnRep_Cargo)
	TArray<UParcel*> Cargo;
	UPROPERTY(ReplicatedUsing = OnRep_Moored)
	bool bMoored;
	UPROPERTY(ReplicatedUsing = OnRep_Sunk)
	bool bSunk;
	UPROPERTY(ReplicatedUsing = OnRep_Hoisted)
	bool bHoisted;

	UTextBlock* FareLabel;
	AQuay* Quay;
	FOnCargoChanged OnCargoChanged;
	FOnMoored OnMoored;
};

UCLASS()
class AQuay : public AActor
{
	GENERATED_BODY()

public:
	FOnMoored OnMoored;
};
