UCLASS()
class AShop : public AActor
{
	GENERATED_BODY()

	bool CanBuy(int32 Item) const { return true; } // want validation-stub warning
	virtual bool CanSell(int32 Item) const;
	bool HasPermission() const;

	UFUNCTION(Server, Reliable)
	void ServerBuy(int32 Item);
	void ServerBuy_Implementation(int32 Item) { if (CanBuy(Item)) Deliver(); }
	void Trace(bool bIsSimulated);
	int32 PickChannel(bool bIsSimulated) const;
};

// No Server RPC asks it yet.
bool AShop::CanSell(int32 Item) const // want validation-stub notice
{
	// TODO: check the stock.
	return true;
}

bool AShop::HasPermission() const // want validation-stub warning
{
	bool bIsAuthorized = true;
	if (!bIsAuthorized) return true;
	return bIsAuthorized;
}

void AHarpoon::Strike(AActor* Target)
{
	bool bIsValidHit = true; // want validation-stub warning
	if (!bIsValidHit) return;
	Reel(Target);
}

void AShop::Trace(bool bIsSimulated)
{
	Sweep(PickChannel(bIsSimulated));
}

int32 AShop::PickChannel(bool bIsSimulated) const // want validation-stub notice
{
	return 3;
}

void AHarpoon::Aim(FVector Direction)
{
	const bool bIsCheating = false; // want validation-stub warning
	if (bIsCheating) return;
	Face(Direction);
}
