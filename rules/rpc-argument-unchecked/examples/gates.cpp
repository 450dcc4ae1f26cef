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

UCLASS()
class AMortar : public APawn
{
	GENERATED_BODY()

	void OnLob()
	{
		if (Ammo <= 0 || bIsDead || GetWorld()->GetTimeSeconds() < NextLobTime) return;
		ServerLob();
		ServerLobWithCare();
	}

	// The clock only spares the connection: sending it more often gains nothing.
	void OnTraverse(float Turn)
	{
		if (GetWorld()->GetTimeSeconds() < NextTraverseTime) return;
		ServerTraverse(Turn);
	}

	UFUNCTION(Server, Reliable)
	void ServerLob();

	UFUNCTION(Server, Reliable)
	void ServerLobWithCare();

	UFUNCTION(Server, Unreliable)
	void ServerTraverse(float Turn);

	int32 Ammo;
	float Health;
	float Cooldown;
	float Bearing;
	float NextLobTime;
	float NextTraverseTime;
	bool bIsDead;
};

void AMortar::ServerLob_Implementation() { if (Ammo > 0) Ammo--; } // want rpc-argument-unchecked warning
void AMortar::ServerLobWithCare_Implementation() { if (Ammo > 0 && Health > 0.f && Cooldown <= 0.f) Ammo--; }
void AMortar::ServerTraverse_Implementation(float Turn) { Bearing = Turn; }
