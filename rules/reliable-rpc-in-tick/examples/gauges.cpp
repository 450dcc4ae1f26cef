UCLASS()
class ADiver : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Client, Reliable)
	void ClientShiver();

	void Tick(float DeltaSeconds) override
	{
		Chill(DeltaSeconds);
	}

	void Chill(float DeltaSeconds)
	{
		if (bWet) { Warmth -= DeltaSeconds; }
		else { Warmth += DeltaSeconds; }
		if (Warmth <= 0.f) { ClientShiver(); } // want reliable-rpc-in-tick warning
	}

	bool bWet;
	float Warmth;
};

void ADiver::ClientShiver_Implementation() {}
