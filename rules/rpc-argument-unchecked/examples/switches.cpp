UCLASS()
class AHerbalist : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerBrew(bool bAtOnce);

	UFUNCTION(Server, Reliable)
	void ServerForage(bool bFree);

	UFUNCTION(Server, Reliable)
	void ServerSetRunning(bool bRun);

	void Forage(bool bForNothing)
	{
		if (!bForNothing)
		{
			if (Stamina < 5.f) return;
		}
		Herbs++;
	}

	int32 Herbs;
	int32 Potions;
	float Stamina;
	float Cooldown;
	bool bIsRunning;
};

void AHerbalist::ServerBrew_Implementation(bool bAtOnce) // want rpc-argument-unchecked warning
{
	if (bAtOnce || Cooldown <= 0.f)
	{
		Potions++;
	}
}

void AHerbalist::ServerForage_Implementation(bool bFree) { Forage(bFree); } // want rpc-argument-unchecked warning

// The flag is the request, and only starting needs the test.
void AHerbalist::ServerSetRunning_Implementation(bool bRun)
{
	if (bRun && Stamina <= 0.f) return;
	bIsRunning = bRun;
}
