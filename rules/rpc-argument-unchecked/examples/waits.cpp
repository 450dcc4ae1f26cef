UCLASS()
class AMusketeer : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerRam();
	UFUNCTION(Server, Reliable)
	void ServerSnatch();

	void Ram() { if (!bIsReloading) ServerRam(); }
	void Snatch() { if (!bIsReloading) ServerSnatch(); }

	void FinishRamming()
	{
		Ammo += 1;
		bIsReloading = false;
	}

	void Rest() { bIsReloading = false; }

	bool bIsReloading;
	int32 Ammo;
	FTimerHandle Wait;
};

// Sending it again only puts the cheater's own reward off.
void AMusketeer::ServerRam_Implementation()
{
	bIsReloading = true;
	GetWorldTimerManager().SetTimer(Wait, this, &AMusketeer::FinishRamming, 2.f);
}

// The reward comes first, on every call.
void AMusketeer::ServerSnatch_Implementation() // want rpc-argument-unchecked warning
{
	bIsReloading = true;
	Ammo += 1;
	GetWorldTimerManager().SetTimer(Wait, this, &AMusketeer::Rest, 2.f);
}
