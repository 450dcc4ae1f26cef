UCLASS()
class ABeekeeper : public ACharacter
{
	GENERATED_BODY()

public:
	ABeekeeper() { Honey = 0; }
	int32 GetHoney() const { return Honey; }

	UFUNCTION(Server, Reliable)
	void ServerHarvest();

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastPuff();

private:
	void Smoke();
	void Sway();

	int32 Honey; // want state-not-replicated warning
	bool bStung; // want state-not-replicated warning
	FVector PuffAt; // want state-not-replicated warning
	int32 Stings; // want state-not-replicated warning
	float Wind; // want state-not-replicated notice

	// Read only on the server.
	float LastHarvestTime;
	// Each machine writes its own.
	int32 Puffs;
	// Shared code finds it null, and does nothing.
	AActor* Hive;
	FTimerHandle Cooldown;
};

void ABeekeeper::ServerHarvest_Implementation()
{
	if (GetWorld()->GetTimeSeconds() < LastHarvestTime + 1.f) return;
	LastHarvestTime = GetWorld()->GetTimeSeconds();
	++Honey;
	bStung = true;
	++Stings;
	PuffAt = GetActorLocation();
	Wind = 2.f;
	Hive = GetOwner();
	Cooldown = FTimerHandle();
	MulticastPuff();
}

void ABeekeeper::MulticastPuff_Implementation()
{
	++Puffs;
	UGameplayStatics::SpawnEmitterAtLocation(this, Cloud, PuffAt * Puffs);
}

void ABeekeeper::SetupPlayerInputComponent(UInputComponent* Input)
{
	Input->BindAction("Smoke", IE_Pressed, this, &ABeekeeper::Smoke);
}

void ABeekeeper::Smoke()
{
	if (!bStung && !Cooldown.IsValid()) { ServerHarvest(); }
}

void ABeekeeper::Tick(float DeltaSeconds)
{
	if (Hive) { Hive->SetActorLocation(GetActorLocation()); }
	if (IsLocallyControlled()) { ShowStings(Stings); }
	Sway();
}

void ABeekeeper::Sway()
{
	Veil->SetRelativeRotation(FRotator(Wind, 0.f, 0.f));
}

UCLASS()
class UJarWidget : public UUserWidget
{
	GENERATED_BODY()

	void NativeTick(const FGeometry& Geometry, float DeltaSeconds) override
	{
		Label->SetText(FText::AsNumber(Keeper->GetHoney()));
	}

	ABeekeeper* Keeper;
};
