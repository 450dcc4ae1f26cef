USTRUCT()
struct FCrate : public FFastArraySerializerItem
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Count;

	UPROPERTY(NotReplicated)
	int32 LastSeenCount;
};

USTRUCT()
struct FHold : public FFastArraySerializer
{
	GENERATED_BODY()

	void Stow(const FCrate& Crate)
	{
		Crates.Add(Crate); // want dirty-mark-missing warning fix
	}

	void StowMarked(int32 Count)
	{
		FCrate& Crate = Crates.AddDefaulted_GetRef();
		Crate.Count = Count;
		MarkArrayDirty();
	}

	void DropEmpty()
	{
		for (auto It = Crates.CreateIterator(); It; ++It)
		{
			if (It->Count == 0) { It.RemoveCurrent(); }
		}
		MarkArrayDirty();
	}

	void PostReplicatedAdd(const TArrayView<int32> Indices, int32 FinalSize)
	{
		for (int32 Index : Indices) { Crates[Index].LastSeenCount = Crates[Index].Count; }
	}

	FCrate* FindCrate(int32 Index) { return &Crates[Index]; }

	UPROPERTY()
	TArray<FCrate> Crates;
};

UCLASS()
class AFreighter : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerJettison();

	UFUNCTION(Server, Reliable)
	void ServerRestock();

	UFUNCTION(Server, Reliable)
	void ServerTakeOne();

	UFUNCTION(Server, Reliable)
	void ServerEmptyFirst();

	UPROPERTY(Replicated)
	FHold Hold;
};

void AFreighter::ServerJettison_Implementation()
{
	Hold.Crates.RemoveAt(0); // want dirty-mark-missing error fix
}

// The array's mark does not send an edited item.
void AFreighter::ServerRestock_Implementation()
{
	for (FCrate& Crate : Hold.Crates)
	{
		Crate.Count = 10; // want dirty-mark-missing error fix
	}
	Hold.MarkArrayDirty();
}

void AFreighter::ServerTakeOne_Implementation()
{
	FCrate* Found = Hold.FindCrate(0);
	Found->Count -= 1; // want dirty-mark-missing error fix
}

void AFreighter::ServerEmptyFirst_Implementation()
{
	Hold.Crates[0].Count = 0;
	Hold.MarkItemDirty(Hold.Crates[0]);
}
