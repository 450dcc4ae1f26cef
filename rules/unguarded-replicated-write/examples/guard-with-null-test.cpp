UCLASS()
class UBellows : public UActorComponent
{
	GENERATED_BODY()

	UBellows() { SetIsReplicatedByDefault(true); }

	UPROPERTY(Replicated) float Draught;
	UPROPERTY(Replicated) float Soot;

	void TickComponent(float DeltaTime, ELevelTick Type, FActorComponentTickFunction* Function) override
	{
		Pump(DeltaTime);
		Smoke(DeltaTime);
	}

	void Pump(float DeltaTime)
	{
		APawn* Smith = Cast<APawn>(GetOwner());
		if (IsValid(Smith) && !Smith->HasAuthority()) { return; }
		Draught += DeltaTime;
	}

	// Other players' pawns have no controller on a client.
	void Smoke(float DeltaTime)
	{
		AController* Driver = GetOwner()->GetInstigatorController();
		if (Driver && !Driver->HasAuthority()) { return; }
		Soot += DeltaTime; // want unguarded-replicated-write warning
	}
};
