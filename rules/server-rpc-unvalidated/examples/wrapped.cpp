USTRUCT()
struct FSeedLot
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Weight;
};

struct FSowing
{
	FSowing(int32 InAmount, int32 InFurrow) : Amount(InAmount) { Furrow = InFurrow; }

	int32 Amount;
	int32 Furrow;
};

struct FShelved
{
	FSeedLot Lot;
	int32 Shelf;
};

enum class EChore : uint8 { Weigh, Store };

UCLASS()
class AGrower : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerSowHere(int32 Amount); // want server-rpc-unvalidated notice

	UFUNCTION(Server, Reliable)
	void ServerSowThere(int32 Furrow); // want server-rpc-unvalidated error

	UFUNCTION(Server, Reliable)
	void ServerDust(FSeedLot Lot); // want server-rpc-unvalidated notice

	UFUNCTION(Server, Reliable)
	void ServerWeigh(int32 Amount); // want server-rpc-unvalidated notice

	UFUNCTION(Server, Reliable)
	void ServerStore(int32 Amount); // want server-rpc-unvalidated error

	UFUNCTION(Server, Reliable)
	void ServerDoNext(int32 Amount); // want server-rpc-unvalidated error

	UFUNCTION(Server, Reliable)
	void ServerPick(FName Crop); // want server-rpc-unvalidated notice

	void Sow(const FSowing& Sowing);
	void DoChore(EChore Chore, int32 Amount);

	TArray<int32> Furrows;
	TArray<FName> Crops;
	TQueue<EChore> Chores;
	int32 Stock;
	int32 Carried;
	FOnCrop OnPickFailed;
};

void AGrower::Sow(const FSowing& Sowing)
{
	Furrows[Sowing.Furrow] = FMath::Clamp(Sowing.Amount, 0, 9);
}

void AGrower::ServerSowHere_Implementation(int32 Amount)
{
	Sow(FSowing(Amount, 0));
}

void AGrower::ServerSowThere_Implementation(int32 Furrow)
{
	const FSowing Sowing(1, Furrow);
	Sow(Sowing);
}

void AGrower::ServerDust_Implementation(FSeedLot Lot)
{
	const FShelved Shelved{Lot, 0};
	Furrows[Shelved.Shelf] = 0;
}

void AGrower::DoChore(EChore Chore, int32 Amount)
{
	switch (Chore)
	{
	case EChore::Weigh:
		break;
	case EChore::Store:
		Stock += Amount;
		break;
	}
	if (Chore != EChore::Weigh)
	{
		Carried -= Amount;
	}
}

void AGrower::ServerWeigh_Implementation(int32 Amount)
{
	DoChore(EChore::Weigh, Amount);
}

void AGrower::ServerStore_Implementation(int32 Amount)
{
	DoChore(EChore::Store, Amount);
}

void AGrower::ServerDoNext_Implementation(int32 Amount)
{
	EChore Next = EChore::Weigh;
	Chores.Dequeue(Next);
	DoChore(Next, Amount);
}

void AGrower::ServerPick_Implementation(FName Crop)
{
	if (!Crops.Contains(Crop))
	{
		OnPickFailed.Broadcast(Crop);
	}
}
