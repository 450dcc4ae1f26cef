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
	void Amend(FOrder& Order)
	{
		MarkItemDirty(Orders.Add_GetRef(Order)); // want repnotify-skipped-on-server notice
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

UCLASS()
class ATradingPost : public AActor
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerOrder();
	UFUNCTION(Server, Reliable)
	void ServerClose();
	UFUNCTION(Server, Reliable)
	void ServerLight();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastClose();

	void Trace() { UE_LOG(LogTemp, Log, TEXT("Changed")); }
	void OnRep_Closed() { Trace(); Shutter->SetVisibility(bClosed); }
	void OnRep_Lit() { OnLit.Broadcast(); Lamp->SetVisibility(bLit); }

	UPROPERTY(Replicated)
	FOrderBook Book;
	UPROPERTY(ReplicatedUsing = OnRep_Closed)
	bool bClosed;
	UPROPERTY(ReplicatedUsing = OnRep_Lit)
	bool bLit;
};

void ATradingPost::ServerOrder_Implementation()
{
	Book.Place();
}

// One comment names both notifies, and a shared log is none of their work.
void ATradingPost::ServerClose_Implementation()
{
	bClosed = true; // want repnotify-skipped-on-server warning
	bLit = false;
	Trace();
}

void ATradingPost::ServerLight_Implementation()
{
	bLit = true; // want repnotify-skipped-on-server notice
	OnLit.Broadcast();
}

void ATradingPost::MulticastClose_Implementation()
{
	bClosed = true; // want multicast-for-state warning
}
