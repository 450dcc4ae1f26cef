UCLASS()
class AKite : public APawn
{
	GENERATED_BODY()

public:
	UFUNCTION(NetMulticast, Reliable)
	void MulticastUnfurl(AKite* Self);
};

void AKite::MulticastUnfurl_Implementation(AKite* Self)
{
	OnUnfurled.Broadcast(Self);
}

UCLASS()
class AFair : public AGameStateBase
{
	GENERATED_BODY()

	void Launch();
	void Enter(AKite* Entrant);
	void Recall();

	UFUNCTION(NetMulticast, Reliable)
	void MulticastEntered(AKite* Entrant);

	UFUNCTION(NetMulticast, Reliable)
	void MulticastLeads(AKite* Leader);

	UFUNCTION(NetMulticast, Reliable)
	void MulticastCheer(AKite* Cause);

	UPROPERTY()
	AKite* Latest;
};

void AFair::BeginPlay()
{
	if (HasAuthority()) { Launch(); }
}

void AFair::Launch()
{
	Latest = GetWorld()->SpawnActor<AKite>(KiteClass);
	Enter(Latest);
	MulticastLeads(Latest); // want rpc-outruns-spawn warning
	// Its own RPC brings the actor along, and the cheer makes no use of it.
	Latest->MulticastUnfurl(Latest);
	MulticastCheer(Latest);
	GetWorldTimerManager().SetTimer(Later, FTimerDelegate::CreateWeakLambda(this, [this] { MulticastEntered(Latest); }), 2.f, false);
}

void AFair::Enter(AKite* Entrant)
{
	MulticastEntered(Entrant); // want rpc-outruns-spawn warning
}

void AFair::Recall()
{
	MulticastLeads(Latest);
}

void AFair::MulticastEntered_Implementation(AKite* Entrant)
{
	OnEntered.Broadcast(Entrant);
}

void AFair::MulticastLeads_Implementation(AKite* Leader)
{
	if (Leader) { Leader->SetActorHiddenInGame(false); }
}

void AFair::MulticastCheer_Implementation(AKite* Cause)
{
	UE_LOG(LogTemp, Log, TEXT("%s"), *GetNameSafe(Cause));
	UGameplayStatics::PlaySound2D(this, Cheer);
}
