UCLASS()
class APacer : public APlayerController
{
	GENERATED_BODY()

	void Dash();

	UFUNCTION()
	void OnRep_Heartbeat();

	UPROPERTY(ReplicatedUsing = OnRep_Heartbeat)
	double Heartbeat;

	UPROPERTY(Replicated)
	double DashedAt;

	double Skew;
};

void APacer::SetupInputComponent()
{
	InputComponent->BindAction("Dash", IE_Pressed, this, &APacer::Dash);
}

// The owner stamps the member itself.
void APacer::Dash()
{
	if (GetWorld()->GetTimeSeconds() - DashedAt < 1.0) { return; }
	DashedAt = GetWorld()->GetTimeSeconds();
}

void APacer::OnRep_Heartbeat()
{
	Skew = Heartbeat - GetWorld()->GetTimeSeconds();
}

void APacer::Tick(float DeltaSeconds)
{
	if (HasAuthority()) { Heartbeat = GetWorld()->GetTimeSeconds(); }
	Lamp->SetIntensity(GetWorld()->GetTimeSeconds() + Skew - Heartbeat);
}
