UCLASS()
class AShop : public AActor
{
	GENERATED_BODY()

	virtual bool CanBuy(int32 Item) const { return true; }
	bool CanSell(int32 Item) const { return false; }
	bool CanTick() const { return true; }

	void Trace(bool bIsSimulated) { Sweep(PickChannel(bIsSimulated)); }
	virtual int32 PickChannel(bool bIsSimulated) const { return 3; }
};

UCLASS()
class AStall : public AShop
{
	GENERATED_BODY()

	int32 PickChannel(bool bIsSimulated) const override { return bIsSimulated ? 1 : 2; }
};

void AHarpoon::Finish()
{
	const bool bIsValid = true;
	Report(bIsValid);
}

void AHarpoon::Load()
{
	const bool bPreloadSounds = true;
	if (bPreloadSounds) Preload();
}

void AHarpoon::Strike(AActor* Target)
{
	bool bHitValid = true;
	if (!InRange(Target)) bHitValid = false;
	if (bHitValid) Reel(Target);
}

void AHarpoon::Throw(AActor* Target)
{
	bool bTargetValid = true;
	Inspect(Target, bTargetValid);
	if (bTargetValid) Reel(Target);
}
