USTRUCT()
struct FStanding
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Place;

	UPROPERTY()
	int32 Lane;
};

UCLASS()
class URation : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY(ReplicatedUsing = OnRep_Bites)
	int32 Bites;

	UPROPERTY(BlueprintAssignable)
	FOnNibbled OnNibbled;

	UFUNCTION()
	void OnRep_Bites() { OnNibbled.Broadcast(); }
};

UCLASS()
class ARower : public APawn
{
	GENERATED_BODY()

public:
	// Nothing calls it, and Blueprint cannot.
	void SetStanding(FStanding Value) { Standing = Value; } // want repnotify-skipped-on-server notice

	// Listeners are told the place, and not the lane.
	UFUNCTION(BlueprintCallable)
	void ChangeLane() { if (HasAuthority()) { ++Standing.Lane; } } // want repnotify-skipped-on-server notice

	UFUNCTION(BlueprintCallable)
	void FallBack() { if (HasAuthority()) { ++Standing.Place; } } // want repnotify-skipped-on-server warning

	// Its only caller passes a value that the notify ignores.
	void SetWinded(bool bValue) { bWinded = bValue; }

	void MarkWinded(bool bValue) { bWinded = bValue; } // want repnotify-skipped-on-server warning

	UFUNCTION(BlueprintCallable)
	void Snack()
	{
		if (!HasAuthority()) { return; }
		--Ration->Bites; // want repnotify-skipped-on-server notice
		OnRep_Ration();
	}

	UFUNCTION(BlueprintCallable)
	void Sneak()
	{
		if (!HasAuthority()) { return; }
		--Ration->Bites; // want repnotify-skipped-on-server warning
	}

	// Only a client ever listens.
	UFUNCTION(BlueprintCallable)
	void Stroke() { if (HasAuthority()) { ++Strokes; } } // want repnotify-skipped-on-server notice

	virtual void BeginPlay() override
	{
		if (!HasAuthority()) { OnStroke.AddUObject(this, &ARower::Splash); }
	}

	UPROPERTY(BlueprintAssignable)
	FOnPlaced OnPlaced;

	UPROPERTY(BlueprintAssignable)
	FOnPacked OnPacked;

	FOnStroke OnStroke;

private:
	// The engine finds a notify whatever the case of its name.
	UPROPERTY(ReplicatedUsing = "OnRep_standing")
	FStanding Standing;

	UPROPERTY(ReplicatedUsing = OnRep_Winded)
	bool bWinded;

	UPROPERTY(ReplicatedUsing = OnRep_Ration)
	URation* Ration;

	UPROPERTY(ReplicatedUsing = OnRep_Strokes)
	int32 Strokes;

	UFUNCTION()
	void OnRep_Standing() { OnPlaced.Broadcast(Standing.Place); }

	UFUNCTION()
	void OnRep_Winded() { if (bWinded) { Sweat->SetVisibility(true); } }

	UFUNCTION()
	void OnRep_Ration() { OnPacked.Broadcast(); }

	UFUNCTION()
	void OnRep_Strokes() { OnStroke.Broadcast(); }
};

void ARegattaGameMode::Rest(ARower* Rower)
{
	Rower->SetWinded(false);
}

void ARegattaGameMode::Tire(ARower* Rower)
{
	Rower->MarkWinded(true);
}

UCLASS()
class AFeteState : public AGameStateBase
{
	GENERATED_BODY()
public:
	UPROPERTY(ReplicatedUsing = OnRep_Stalls)
	int32 Stalls;

	UFUNCTION()
	void OnRep_Stalls() { StallCount->SetText(FText::AsNumber(Stalls)); }
};

// The host's display starts from this value.
void AFeteMode::StartPlay()
{
	GetGameState<AFeteState>()->Stalls = 4; // want repnotify-skipped-on-server notice
}

UCLASS()
class AFeteMode : public AGameModeBase
{
	GENERATED_BODY()

	void StartPlay() override;
};
