UCLASS()
class ARegattaMode : public AGameMode
{
	GENERATED_BODY()

	UPROPERTY()
	float Clock;
};

UCLASS()
class ARegattaState : public AGameStateBase
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	float Clock;

	UPROPERTY(Replicated)
	bool bHasPassword;

	UPROPERTY(Replicated)
	int32 SecretCount;
};

UCLASS()
class ASailor : public ACharacter
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	float Health;

	UPROPERTY(Replicated)
	int32 GoldReward;
};

UCLASS()
class AReefMonster : public ACharacter
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	int32 Level;
};

UCLASS()
class ACrewState : public APlayerState
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	int32 Kills;

	UPROPERTY(Replicated)
	FName SecretOrders;
};

void ACrewState::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(ACrewState, Kills);
	DOREPLIFETIME_CONDITION(ACrewState, SecretOrders, COND_OwnerOnly);
}

UCLASS()
class ASailorController : public APlayerController
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	FString SessionToken;
};

UCLASS()
class ACrewPrivateInfo : public AInfo
{
	GENERATED_BODY()

	ACrewPrivateInfo()
	{
		bReplicates = true;
	}

	bool IsNetRelevantFor(const AActor* Viewer, const AActor* Target, const FVector& From) const override;

	UPROPERTY(Replicated)
	FVector Rendezvous;
};
