struct FSack
{
	int32 Grain;
	int32 Pounds;
};

UCLASS()
class AMill : public AActor
{
	GENERATED_BODY()

public:
	void Grind(int32 Grain);
	void Vacate(APawn* Guest);

	TArray<FSack> Sacks;
	TMap<APawn*, int32> Stones;
	int32 FreeStones;
	int32 OwnerId;
};

void AMill::Grind(int32 Grain)
{
	for (FSack& Sack : Sacks)
	{
		if (Sack.Grain == Grain)
		{
			Sack.Pounds -= 1;
		}
	}
}

void AMill::Vacate(APawn* Guest)
{
	const int32* Stone = Stones.Find(Guest);
	if (!Stone)
	{
		return;
	}
	FreeStones += 1;
}

UCLASS()
class AMiller : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerGrind(AMill* Mill);

	UFUNCTION(Server, Reliable)
	void ServerGrindOwn(AMill* Mill);

	UFUNCTION(Server, Reliable)
	void ServerVacate(AMill* Mill);

	int32 Favourite;
	int32 Number;
};

void AMiller::ServerGrind_Implementation(AMill* Mill)
{
	if (Mill)
	{
		Mill->Grind(Favourite); // want rpc-argument-unchecked warning
	}
}

void AMiller::ServerGrindOwn_Implementation(AMill* Mill)
{
	if (Mill && Mill->OwnerId == Number)
	{
		Mill->Grind(Favourite);
	}
}

void AMiller::ServerVacate_Implementation(AMill* Mill)
{
	if (Mill)
	{
		Mill->Vacate(this);
	}
}
