USTRUCT()
struct FSignal : public FFastArraySerializerItem
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Code;
	UPROPERTY(NotReplicated)
	int32 SeenCode;
};

// No callbacks at all.
USTRUCT()
struct FSignalLog : public FFastArraySerializer
{
	GENERATED_BODY()

	UPROPERTY()
	TArray<FSignal> Signals;
};

// Events, and bookkeeping inside the item, leave nothing to undo.
USTRUCT()
struct FSignalRelay : public FFastArraySerializer
{
	GENERATED_BODY()

	void PostReplicatedAdd(const TArrayView<int32> Indices, int32 FinalSize)
	{
		for (int32 Index : Indices)
		{
			FSignal& Signal = Signals[Index];
			OnSignal.Broadcast(Signal.Code);
			Signal.SeenCode = Signal.Code;
		}
	}
	void PostReplicatedChange(const TArrayView<int32> Indices, int32 FinalSize) { PostReplicatedAdd(Indices, FinalSize); }
	void PreReplicatedRemove(const TArrayView<int32> Indices, int32 FinalSize) {}

	UPROPERTY()
	TArray<FSignal> Signals;
};

// Everything is rebuilt after each update.
USTRUCT()
struct FSignalIndex : public FFastArraySerializer
{
	GENERATED_BODY()

	void PostReplicatedAdd(const TArrayView<int32> Indices, int32 FinalSize) { Codes.Add(Signals[Indices[0]].Code); }
	void PostReplicatedReceive(const FPostReplicatedReceiveParameters& Parameters) { Rebuild(); }

	UPROPERTY()
	TArray<FSignal> Signals;
	TSet<int32> Codes;
};
