UCLASS()
class AKiln : public AActor
{
	GENERATED_BODY()

public:
	AKiln();
	void Glaze(int32 Recipe);
	void Stoke();
	void Shut();
	void Vent();
	void Cool();
	void Ring(USoundBase* Sound) { UGameplayStatics::PlaySoundAtLocation(this, Sound, GetActorLocation()); }

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastRing(USoundBase* Sound);

	UPROPERTY(ReplicatedUsing = OnRep_Hot)
	bool bHot;

	UFUNCTION()
	void OnRep_Hot() { Glow->SetVisibility(bHot); }

	int32 Finish;
	UStaticMeshComponent* Pot;
	UStaticMeshComponent* Door;
	UStaticMeshComponent* Glow;
	USoundBase* Gong;
	USoundBase* Hiss;
};

AKiln::AKiln()
{
	bReplicates = true;
	Door->SetIsReplicated(true);
}

void AKiln::Glaze(int32 Recipe)
{
	Finish = Recipe;
	Pot->SetMaterial(0, Glazes[Finish]); // want server-only-presentation warning
}

// The notify does the same on clients.
void AKiln::Stoke()
{
	bHot = true;
	Glow->SetVisibility(true);
}

// The engine sends the first two, and collision may be for the server alone.
void AKiln::Shut()
{
	Door->SetVisibility(true);
	SetActorHiddenInGame(false);
	Pot->SetCollisionEnabled(ECollisionEnabled::NoCollision);
}

// Clients share the helper, but never with this sound.
void AKiln::Vent()
{
	Ring(Hiss); // want server-only-presentation warning
}

void AKiln::Cool()
{
	MulticastRing(Gong);
}

void AKiln::MulticastRing_Implementation(USoundBase* Sound)
{
	Ring(Sound);
}

UCLASS()
class APotteryMode : public AGameModeBase
{
	GENERATED_BODY()

	void Fire(AKiln* Kiln)
	{
		Kiln->Glaze(2);
		Kiln->Stoke();
		Kiln->Shut();
		Kiln->Vent();
		Kiln->Cool();
	}
};
