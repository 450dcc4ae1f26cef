USTRUCT()
struct FBerth : public FFastArraySerializerItem
{
	GENERATED_BODY()

	UPROPERTY()
	FName Ship;
	UPROPERTY()
	int32 Fee;
	UPROPERTY()
	TObjectPtr<UPilot> Pilot;
};

USTRUCT()
struct FFeeBook : public FFastArraySerializer
{
	GENERATED_BODY()

	void PostReplicatedAdd(const TArrayView<int32> Indices, int32 FinalSize);
	void PostReplicatedChange(const TArrayView<int32> Indices, int32 FinalSize);
	void PreReplicatedRemove(const TArrayView<int32> Indices, int32 FinalSize);

	UPROPERTY()
	TArray<FBerth> Berths;
	TMap<FName, int32> FeeByShip;
};

void FFeeBook::PostReplicatedAdd(const TArrayView<int32> Indices, int32 FinalSize)
{
	for (int32 Index : Indices)
	{
		const FBerth& Berth = Berths[Index];
		FeeByShip.Add(Berth.Ship, Berth.Fee);
	}
}

void FFeeBook::PostReplicatedChange(const TArrayView<int32> Indices, int32 FinalSize) // want fast-array-callbacks warning
{
	UE_LOG(LogTemp, Verbose, TEXT("Changed"));
}

void FFeeBook::PreReplicatedRemove(const TArrayView<int32> Indices, int32 FinalSize) // want fast-array-callbacks warning
{
}

USTRUCT()
struct FPilotRoll : public FFastArraySerializer // want fast-array-callbacks warning
{
	GENERATED_BODY()

	void PostReplicatedAdd(const TArrayView<int32> Indices, int32 FinalSize)
	{
		for (int32 Index : Indices)
		{
			if (Berths[Index].Pilot) { Berths[Index].Pilot->Board(); }
		}
	}
	void PreReplicatedRemove(const TArrayView<int32> Indices, int32 FinalSize)
	{
		for (int32 Index : Indices) { Berths[Index].Pilot->Leave(); }
	}

	UPROPERTY()
	TArray<FBerth> Berths;
};

USTRUCT()
struct FHarbourNews : public FFastArraySerializer // want fast-array-callbacks notice
{
	GENERATED_BODY()

	void PostReplicatedAdd(const TArrayView<int32> Indices, int32 FinalSize) { OnArrival.Broadcast(); }

	UPROPERTY()
	TArray<FBerth> Berths;
};

USTRUCT()
struct FMarker : public FFastArraySerializerItem
{
	GENERATED_BODY()

	void PostReplicatedAdd(const FChart& Chart) { Chart.Owner->Pins.Add(Place); }
	void PostReplicatedChange(const FChart& Chart) {}

	UPROPERTY()
	FName Place;
};

USTRUCT()
struct FChart : public FFastArraySerializer // want fast-array-callbacks warning
{
	GENERATED_BODY()

	UPROPERTY()
	TArray<FMarker> Markers;
	UNavigator* Owner;
};

USTRUCT()
struct FBusiestBerth : public FFastArraySerializer
{
	GENERATED_BODY()

	void PostReplicatedAdd(const TArrayView<int32> Indices, int32 FinalSize) {} // want fast-array-callbacks warning
	void PostReplicatedChange(const TArrayView<int32> Indices, int32 FinalSize) { Highest = Berths[Indices[0]].Fee; }
	void PreReplicatedRemove(const TArrayView<int32> Indices, int32 FinalSize) { Highest = 0; }

	UPROPERTY()
	TArray<FBerth> Berths;
	int32 Highest;
};
