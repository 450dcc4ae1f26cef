UCLASS()
class ADiver : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Client, Reliable)
	void ClientGasp();
	UFUNCTION(Client, Reliable)
	void ClientShiver();

	void Tick(float DeltaSeconds) override
	{
		Breathe(DeltaSeconds);
		Chill(DeltaSeconds);
	}

	void Breathe(float DeltaSeconds)
	{
		if (bSubmerged) { Air -= DeltaSeconds; }
		else { Air += DeltaSeconds; }
		if (Air <= 0.f)
		{
			ClientGasp();
			bSubmerged = false;
		}
	}

	void Chill(float DeltaSeconds)
	{
		if (bWet) { Warmth -= DeltaSeconds; }
		else { Warmth += DeltaSeconds; }
		if (Warmth <= 0.f) { ClientShiver(); } // want reliable-rpc-in-tick warning
	}

	bool bSubmerged;
	bool bWet;
	float Air;
	float Warmth;
};

void ADiver::ClientGasp_Implementation() {}
void ADiver::ClientShiver_Implementation() {}
