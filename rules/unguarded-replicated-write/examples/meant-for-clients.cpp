UCLASS()
class ABarge : public APawn
{
	GENERATED_BODY()

	UPROPERTY(Replicated) TArray<int32> Berths;
	UPROPERTY(Replicated) FGameplayTagContainer Permits;
	UPROPERTY(Replicated) int32 Crates;
	UPROPERTY(Replicated) int32 Toll;
	UPROPERTY(Replicated) bool bHornOn;
	UPROPERTY(Replicated) bool bAnchored;
	UPROPERTY(Replicated) bool bChartOpen;
	UPROPERTY(Replicated) float RampAngle;
	UPROPERTY(Replicated) AActor* Pilot;
	UPROPERTY(Replicated) bool bTowing;

	UFUNCTION(Server, Reliable) void ServerSetHorn(bool bOn);
	UFUNCTION(Server, Reliable) void ServerAnchor();
	UFUNCTION(Client, Reliable) void ClientPilotLeft();

	FOnPilotLeft OnPilotLeft;
	UUserWidget* Chart;
	AActor* Rope;

	void WorkOutToll();
	void Honk();
	void Anchor();
	void ToggleChart();
	void ForgetPilot();
};

void ABarge::BeginPlay()
{
	const int32 Known = Berths.Num();
	for (int32 Index = Known; Index < 4; ++Index) { Berths.Add(0); }
	Permits.AddTag(RiverPermit);
	WorkOutToll();
	OnPilotLeft.AddUObject(this, &ABarge::ForgetPilot);
	if (HasAuthority()) { Rope = FindRope(); }
}

void ABarge::WorkOutToll()
{
	Toll = Crates * 3; // want unguarded-replicated-write notice
}

void ABarge::Tick(float DeltaSeconds)
{
	if (HasAuthority()) { RampAngle += DeltaSeconds; }
	else { RampAngle += DeltaSeconds; } // want unguarded-replicated-write notice
}

// Only the server ever has a rope.
void ABarge::NotifyActorEndOverlap(AActor* Other)
{
	if (Rope) { bTowing = false; }
}

void ABarge::SetupPlayerInputComponent(UInputComponent* Input)
{
	Input->BindAction("Horn", IE_Pressed, this, &ABarge::Honk);
	Input->BindAction("Anchor", IE_Pressed, this, &ABarge::Anchor);
	Input->BindAction("Chart", IE_Pressed, this, &ABarge::ToggleChart);
}

void ABarge::Honk()
{
	bHornOn = true; // want unguarded-replicated-write notice
	ServerSetHorn(true);
}

void ABarge::ServerSetHorn_Implementation(bool bOn) { bHornOn = bOn; }

void ABarge::Anchor()
{
	bAnchored = true; // want unguarded-replicated-write warning
	ServerAnchor();
}

void ABarge::ServerAnchor_Implementation()
{
	if (Crates > 0) { bAnchored = true; }
}

void ABarge::ToggleChart()
{
	bChartOpen = !bChartOpen; // want unguarded-replicated-write notice
	Chart->SetIsEnabled(bChartOpen);
}

void ABarge::ClientPilotLeft_Implementation() { OnPilotLeft.Broadcast(); }

void ABarge::ForgetPilot()
{
	Pilot = nullptr; // want unguarded-replicated-write notice
}

UCLASS()
class USkateMovement : public UCharacterMovementComponent
{
	GENERATED_BODY()

public:
	void SetGliding(bool bOn) { bGliding = bOn; } // want unguarded-replicated-write notice
	virtual void UpdateFromCompressedFlags(uint8 Flags) override { bGliding = (Flags & 16) != 0; }

	UPROPERTY(Replicated) bool bGliding;
};

UCLASS()
class ABuoy : public AActor
{
	GENERATED_BODY()

public:
	void SetDrift(float Value)
	{
		Drift = Value; // want unguarded-replicated-write notice
		MARK_PROPERTY_DIRTY_FROM_NAME(ABuoy, Drift, this);
	}

	UPROPERTY(EditAnywhere, Replicated) float Drift;
};

void ABuoy::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	FDoRepLifetimeParams Params;
	Params.bIsPushBased = true;
	DOREPLIFETIME_WITH_PARAMS_FAST(ABuoy, Drift, Params);
}

UCLASS()
class APennant : public AActor
{
	GENERATED_BODY()

public:
	void Hoist() { bHoisted = true; } // want unguarded-replicated-write notice

	UPROPERTY(Replicated) bool bHoisted;
};

void ABuoy::BeginPlay()
{
	APennant* Pennant = GetWorld()->SpawnActor<APennant>();
	Pennant->SetReplicates(false);
	Pennant->Hoist();
}
