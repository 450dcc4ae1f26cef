UCLASS()
class ARegattaModeBase : public AGameMode
{
	GENERATED_BODY()
};

UCLASS()
class ARegattaMode : public ARegattaModeBase
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	float Clock; // want fact-in-wrong-layer notice

	UFUNCTION(Server, Reliable)
	void ServerReady(); // want fact-in-wrong-layer notice

	UFUNCTION(NetMulticast, Reliable)
	void MulticastStart(); // want fact-in-wrong-layer error

	void StartPlay() override { MulticastStart(); }
};

UCLASS()
class ASailor : public ACharacter
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	int32 Score; // want fact-in-wrong-layer notice

	UPROPERTY(Replicated)
	float CurrentXP; // want fact-in-wrong-layer notice
};

UCLASS()
class ACrewState : public APlayerState
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	FName SecretOrders; // want fact-in-wrong-layer notice
};

UCLASS()
class ACrewInfo : public AInfo
{
	GENERATED_BODY()

	ACrewInfo()
	{
		bReplicates = true;
	}

	UPROPERTY(Replicated)
	FVector Rendezvous;
};

UCLASS()
class ACrewPrivateInfo : public ACrewInfo // want fact-in-wrong-layer notice
{
	GENERATED_BODY()
};
