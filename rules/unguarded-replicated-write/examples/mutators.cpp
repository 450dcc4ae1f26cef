UCLASS()
class UPurseComponent : public UPawnComponent
{
	GENERATED_BODY()

public:
	// Nothing calls it, and Blueprint cannot.
	void Spend(int32 Amount) { Shells -= Amount; } // want unguarded-replicated-write notice

	UFUNCTION(BlueprintCallable)
	void Spill() { Halve(); }

	// A bare setter is the server's plumbing.
	UFUNCTION(BlueprintCallable)
	void SetShells(int32 Value) { Shells = Value; } // want unguarded-replicated-write notice

	// C++ shows that it is for the server.
	UFUNCTION(BlueprintCallable)
	void Earn() { ++Shells; } // want unguarded-replicated-write notice

	// The same, but the server's next change would not mend an array.
	UFUNCTION(BlueprintCallable)
	void Pocket(FName Charm) { Charms.Add(Charm); } // want unguarded-replicated-write warning

	// The test was meant to stop clients, and stops only the owner.
	UFUNCTION(BlueprintCallable)
	void Refill(int32 Value)
	{
		if (GetOwnerRole() == ROLE_AutonomousProxy) { return; }
		Shells = Value; // want unguarded-replicated-write warning
	}

private:
	void Halve() { Shells /= 2; } // want unguarded-replicated-write warning

	UPROPERTY(Replicated)
	int32 Shells;
	UPROPERTY(Replicated)
	TArray<FName> Charms;
};

UCLASS()
class ALedger : public APlayerState
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable)
	void AddLap() { ++Laps; } // want unguarded-replicated-write notice

	UPROPERTY(Replicated)
	int32 Laps;
};

UCLASS()
class ASluice : public AActor
{
	GENERATED_BODY()

public:
	// Nothing suggests that a client calls it.
	UFUNCTION(BlueprintCallable)
	void Widen() { ++Gap; } // want unguarded-replicated-write notice

	// A widget already changes this one.
	UFUNCTION(BlueprintCallable)
	void Oil() { ++Grease; } // want unguarded-replicated-write warning

	UPROPERTY(Replicated)
	int32 Gap;
	UPROPERTY(ReplicatedUsing = OnRep_Grease)
	int32 Grease;
};

UCLASS()
class USluicePanel : public UUserWidget
{
	GENERATED_BODY()

	virtual void NativeConstruct() override { Sluice->Grease = 0; } // want unguarded-replicated-write warning

	ASluice* Sluice;
};

void ARegattaGameMode::Reward(UPurseComponent* Purse)
{
	Purse->Earn();
	Purse->Pocket(TEXT("Anchor"));
}
