USTRUCT()
struct FBerth : public FFastArraySerializerItem
{
	GENERATED_BODY()

	void Tax() const { Fee += 1; }

	UPROPERTY()
	mutable int32 Fee;
};

USTRUCT()
struct FQuay : public FFastArraySerializer
{
	GENERATED_BODY()

	UPROPERTY()
	TArray<FBerth> Berths;
	PASS_ARRAY_METHODS_TO(Berths);
};

UCLASS()
class AMarina : public APawn
{
	GENERATED_BODY()

	void Raise()
	{
		if (!HasAuthority()) { return; }
		FBerth Before = Quay.Berths[0];
		Quay.Berths[0].Fee = 9; // want dirty-mark-missing error
		Quay.MarkItemDirty(Before);
	}

	// Assignment gives the item a new id.
	void Replace(const FBerth& Berth)
	{
		if (!HasAuthority()) { return; }
		Quay.Berths[0] = Berth;
		Quay.MarkArrayDirty();
	}

	void TaxAll()
	{
		if (!HasAuthority()) { return; }
		for (const FBerth& Berth : Quay.Berths) { Berth.Tax(); } // want dirty-mark-missing error
	}

	void Close()
	{
		if (!HasAuthority()) { return; }
		Quay.Empty(); // want dirty-mark-missing error fix
	}

	UPROPERTY(Replicated)
	FQuay Quay;
	UPROPERTY(Replicated)
	int32 Depth;
};

void AMarina::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	FDoRepLifetimeParams Pushed;
	Pushed.bIsPushBased = true;
	DOREPLIFETIME(AMarina, Quay);
	DOREPLIFETIME_WITH_PARAMS_FAST(AMarina, Depth, Pushed);
}

// It takes the property out of the push model again.
UCLASS()
class ATidalMarina : public AMarina
{
	GENERATED_BODY()

	void Tick(float DeltaSeconds) override
	{
		if (HasAuthority()) { ++Depth; }
	}
};

void ATidalMarina::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	FDoRepLifetimeParams Polled;
	RESET_REPLIFETIME_WITH_PARAMS(AMarina, Depth, Polled);
}
