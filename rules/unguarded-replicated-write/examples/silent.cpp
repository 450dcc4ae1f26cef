USTRUCT()
struct FCargo
{
	GENERATED_BODY()

	void Load(int32 Crate)
	{
		++LoadCount;
		check(Carrier->HasAuthority());
		Crates.Add(Crate);
	}

	UPROPERTY()
	TArray<int32> Crates;

	UPROPERTY(NotReplicated)
	AActor* Carrier;

	int32 LoadCount;
};

UCLASS()
class ABarge : public APawn
{
	GENERATED_BODY()

public:
	ABarge() { Hull = 10; Refit(); }
	void Refit() { Hull = 20; }
	void Load(int32 Crate) { Cargo.Load(Crate); }
	void Sink() { Stage = 2; }
	void Steer(float Value) { Rudder = Value; }
	void Burn() { --Coal; }
	void Record(AActor* Value) { Recorder = Value; }
	void Rename(FName Value) { Title = Value; }
	void Patch();

	UFUNCTION()
	void OnTideTurned() { ++Hull; }

	UFUNCTION(Server, Reliable)
	void ServerRam();

private:
	UFUNCTION()
	void OnRep_Stage() { Sink(); }

	void Dent() { --Hull; }
	void Mend(bool bKeep);
	void Leak();

	UPROPERTY(Replicated)
	int32 Hull;

	UPROPERTY(ReplicatedUsing = OnRep_Stage)
	int32 Stage;

	UPROPERTY(Replicated)
	FCargo Cargo;

	UPROPERTY(Replicated)
	TArray<AActor*> Berths;

	UPROPERTY(Replicated)
	float Rudder;

	UPROPERTY(Replicated)
	int32 Coal;

	UPROPERTY(Replicated)
	AActor* Recorder;

	UPROPERTY(Replicated)
	FName Title;

	bool bLeaking = false;
};

void ABarge::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	DOREPLIFETIME_CONDITION(ABarge, Rudder, COND_SkipOwner);
	DOREPLIFETIME_CONDITION(ABarge, Recorder, COND_ReplayOnly);
	DOREPLIFETIME_CONDITION(ABarge, Title, COND_InitialOnly);
	DOREPLIFETIME(ABarge, Coal);
}

void ABarge::PreReplication(IRepChangedPropertyTracker& Tracker)
{
	DOREPLIFETIME_ACTIVE_OVERRIDE(ABarge, Coal, !bLeaking);
}

void ABarge::BeginPlay()
{
	Cargo.Carrier = this;
	Berths.SetNum(4);
	Mend(false);
	if (HasAuthority())
	{
		GetWorldTimerManager().SetTimer(Tide, this, &ABarge::OnTideTurned, 60.f);
	}
}

void ABarge::Mend(bool bKeep)
{
	if (bKeep) { ++Hull; }
}

void ABarge::Tick(float DeltaSeconds)
{
	if (bLeaking) { --Hull; }
}

void ABarge::ServerRam_Implementation()
{
	Hull -= 2;
	bLeaking = true;
	Dent();
}

void ABarge::PossessedBy(AController* NewController)
{
	Stage = 1;
}

void ABarge::Patch()
{
	if (GetLocalRole() < ROLE_Authority) return;
	++Hull;
}

void ABarge::EndPlay(EEndPlayReason::Type Reason)
{
	Berths.Empty();
}

void AShipyard::BeginPlay()
{
	ABarge* Preview = NewObject<ABarge>();
	Preview->Hull = 1;
}
