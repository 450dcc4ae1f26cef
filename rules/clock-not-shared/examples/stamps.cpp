UCLASS()
class ATide : public AGameStateBase
{
	GENERATED_BODY()

public:
	double GetTurnsAt() const { return TurnsAt; }
	void Turn();
	void Survey();

	UFUNCTION(BlueprintPure)
	double GetSinceFlood() const;

	UFUNCTION(NetMulticast, Reliable)
	void MulticastFlood(double When);

	UPROPERTY(Replicated)
	double TurnsAt;

	UPROPERTY(Replicated)
	double SlackLeft;

	double FloodedAt;
};

void ATide::Turn()
{
	if (!HasAuthority()) { return; }
	const double Now = GetServerWorldTimeSeconds();
	TurnsAt = 30.0 + Now;
	SlackLeft = TurnsAt - GetWorld()->GetTimeSeconds();
	MulticastFlood(Now);
}

void ATide::MulticastFlood_Implementation(double When)
{
	FloodedAt = When;
}

double ATide::GetSinceFlood() const
{
	return GetWorld()->TimeSince(FloodedAt); // want clock-not-shared warning
}

// The server's own clock is the one that the stamp came from.
void ATide::Tick(float DeltaSeconds)
{
	if (HasAuthority() && GetWorld()->GetTimeSeconds() > TurnsAt) { Turn(); }
}

UCLASS()
class UTideGauge : public UUserWidget
{
	GENERATED_BODY()

	UPROPERTY()
	ATide* Tide;
};

void UTideGauge::NativeTick(const FGeometry& Geometry, float DeltaSeconds)
{
	const double Now = UGameplayStatics::GetTimeSeconds(this);
	if (Now >= Tide->GetTurnsAt()) { Needle->SetPercent(1.f); } // want clock-not-shared warning
	// A duration means the same on every machine.
	if (Now - ShownAt > Tide->SlackLeft) { Needle->SetPercent(0.f); }
}
