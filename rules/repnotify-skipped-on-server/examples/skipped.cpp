UCLASS()
class AKiln : public APawn
{
	GENERATED_BODY()

public:
	UPROPERTY(ReplicatedUsing = OnRep_Heat)
	float Heat;
	UPROPERTY(ReplicatedUsing = OnRep_Pots)
	TArray<FName> Pots;

	UFUNCTION(Server, Reliable)
	void ServerStoke();
	UFUNCTION(BlueprintCallable)
	void SetHeat(float NewHeat);
	void Load(FName Pot);
	void Vent(bool bFully);

private:
	UFUNCTION()
	void OnRep_Heat();
	UFUNCTION()
	void OnRep_Pots(const TArray<FName>& OldPots);
	void Glow();
};

void AKiln::OnRep_Heat() { Glow(); }
void AKiln::Glow() { Embers->SetIntensity(Heat); }
void AKiln::OnRep_Pots(const TArray<FName>& OldPots) { OnPotsChanged.Broadcast(); }

void AKiln::BeginPlay()
{
	if (HasAuthority())
	{
		Heat = 20.f; // want repnotify-skipped-on-server notice
	}
}

void AKiln::ServerStoke_Implementation()
{
	Heat += 10.f; // want repnotify-skipped-on-server warning fix
}

void AKiln::SetHeat(float NewHeat)
{
	Heat = NewHeat; // want repnotify-skipped-on-server warning
}

void AKiln::Load(FName Pot)
{
	if (!HasAuthority()) { return; }
	Pots.Add(Pot); // want repnotify-skipped-on-server warning
}

void AKiln::Vent(bool bFully)
{
	if (!HasAuthority()) { return; }
	if (bFully)
	{
		Heat = 0.f;
		OnRep_Heat();
	}
	else
	{
		Heat /= 2.f; // want repnotify-skipped-on-server warning fix
	}
}

USTRUCT()
struct FOrder : public FFastArraySerializerItem
{
	GENERATED_BODY()
};

USTRUCT()
struct FOrderBook : public FFastArraySerializer
{
	GENERATED_BODY()

	void PostReplicatedAdd(const TArrayView<int32> Indices, int32 FinalSize) { Announce(); }
	void PreReplicatedRemove(const TArrayView<int32> Indices, int32 FinalSize) { Announce(); }
	void Announce() { OnOrdersChanged.Broadcast(); }

	void Place()
	{
		MarkItemDirty(Orders.AddDefaulted_GetRef()); // want repnotify-skipped-on-server warning
	}
	void Cancel(int32 Index)
	{
		Orders.RemoveAt(Index);
		MarkArrayDirty();
		Announce();
	}

	UPROPERTY()
	TArray<FOrder> Orders;
};
