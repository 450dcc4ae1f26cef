UCLASS()
class ASnare : public AActor
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerSpring(); // want server-rpc-unowned-actor notice
	UFUNCTION(Server, Reliable)
	void ServerRearm(); // want server-rpc-unowned-actor notice

	void Spring() { bSprung = true; }
	void Rearm() { bSprung = false; }

	bool bSprung;
};

void ASnare::BeginPlay() { Rearm(); }
void ASnare::NotifyActorBeginOverlap(AActor* Other) { Spring(); }
void ASnare::ServerSpring_Implementation() { Spring(); }
void ASnare::ServerRearm_Implementation() { Rearm(); }

UCLASS()
class AKite : public AActor
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, meta = (ExposeOnSpawn = true))
	float LineLength;

	UFUNCTION(BlueprintCallable, Server, Reliable)
	void ServerReelIn(); // want server-rpc-unowned-actor notice
};
