UCLASS()
class AFlareGun : public APawn
{
	GENERATED_BODY()

public:
	void PullTrigger()
	{
		if (CanShoot()) ServerShoot();
	}

	void Sprint()
	{
		if (Stamina < 10.f) return;
		ServerSprint();
	}

	void Wave()
	{
		if (!bIsDead) ServerPlayWave();
	}

	UFUNCTION(Server, Reliable)
	void ServerShoot();
	UFUNCTION(Server, Reliable)
	void ServerSprint();
	UFUNCTION(Server, Reliable)
	void ServerPlayWave();

	bool CanShoot() const { return Ammo > 0; }
	void SpendBreath()
	{
		if (Stamina >= 10.f) Stamina -= 10.f;
	}

	int32 Ammo;
	float Stamina;
	bool bIsDead;
};

void AFlareGun::ServerShoot_Implementation() { Ammo--; } // want rpc-argument-unchecked warning
void AFlareGun::ServerSprint_Implementation() { SpendBreath(); }
void AFlareGun::ServerPlayWave_Implementation() { PlayWave(); } // want rpc-argument-unchecked notice
