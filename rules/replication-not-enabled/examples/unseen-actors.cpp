UCLASS()
class ASnowball : public AActor // want replication-not-enabled warning
{
	GENERATED_BODY()

	ASnowball() { Ball = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Ball")); }
};

// Each machine spawns its own.
UCLASS()
class AFootprint : public AActor
{
	GENERATED_BODY()

	AFootprint() { Mark = CreateDefaultSubobject<UDecalComponent>(TEXT("Mark")); }
};

UCLASS()
class AShovel : public AActor // want replication-not-enabled warning
{
	GENERATED_BODY()

	AShovel() { Blade = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Blade")); }
};

UCLASS()
class ASledder : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerThrow();
	void ServerThrow_Implementation() { GetWorld()->SpawnActor<ASnowball>(); }

	void Tick(float DeltaSeconds) override { GetWorld()->SpawnActor<AFootprint>(); }

	void NotifyActorBeginOverlap(AActor* Other) override
	{
		if (!HasAuthority()) { return; }
		Shovel = Cast<AShovel>(Other);
		Shovel->SetOwner(this);
	}

	UPROPERTY(Replicated)
	AShovel* Shovel;
};

UCLASS()
class AChairLift : public AActor // want replication-not-enabled warning
{
	GENERATED_BODY()

	AChairLift() { bReplicates = true; }

	void Tick(float DeltaSeconds) override
	{
		if (HasAuthority()) { AddActorWorldOffset(Climb * DeltaSeconds); }
	}
};

UCLASS()
class ASnowPlough : public AActor
{
	GENERATED_BODY()

	ASnowPlough()
	{
		bReplicates = true;
		SetReplicatingMovement(true);
	}

	void Tick(float DeltaSeconds) override
	{
		if (HasAuthority()) { AddActorWorldOffset(Push * DeltaSeconds); }
	}
};
