UCLASS()
class AHarpoon : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable, WithValidation)
	void ServerThrow();
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerReel();
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerCut();
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerStock(int32 Ammo);
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerAim(FVector Muzzle);

	bool IsReady() const { return !bIsReloading; }

	UPROPERTY(Replicated)
	bool bLineOut;
	UPROPERTY(EditDefaultsOnly)
	float Interval;
	float LastThrowTime;
	bool bIsReloading;
	bool bIsDead;
	int32 MaxAmmo;
};

bool AHarpoon::ServerThrow_Validate()
{
	const float Waited = GetWorld()->GetTimeSeconds() - LastThrowTime;
	if (Waited < Interval) // want validate-kicks-on-game-state
	{
		return false;
	}
	return true;
}
void AHarpoon::ServerThrow_Implementation() {}

bool AHarpoon::ServerReel_Validate() { return IsReady(); } // want validate-kicks-on-game-state
void AHarpoon::ServerReel_Implementation() {}

bool AHarpoon::ServerCut_Validate() { return bLineOut; } // want validate-kicks-on-game-state
void AHarpoon::ServerCut_Implementation() {}

bool AHarpoon::ServerStock_Validate(int32 Ammo) { return Ammo >= 0 && Ammo <= MaxAmmo; }
void AHarpoon::ServerStock_Implementation(int32 Ammo) {}

bool AHarpoon::ServerAim_Validate(FVector Muzzle)
{
	if (bIsDead)
	{
		return true;
	}
	return FVector::Dist(Muzzle, GetActorLocation()) < 400.f;
}
void AHarpoon::ServerAim_Implementation(FVector Muzzle) {}
