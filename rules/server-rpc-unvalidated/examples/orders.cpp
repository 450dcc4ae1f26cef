UCLASS()
class AHound : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerChase(AActor* Quarry); // want server-rpc-unvalidated notice

	UFUNCTION(Server, Reliable)
	void ServerMark(AActor* Quarry); // want server-rpc-unvalidated error

	UFUNCTION(Server, Reliable)
	void ServerSendScout(APawn* Scout, AActor* TargetDen); // want server-rpc-unvalidated notice

	void Pursue();
	void Bite();

	AActor* ChaseTarget;
	AActor* MarkedTarget;
	AActor* ScoutedDen;
	float BiteRange;
};

void AHound::ServerChase_Implementation(AActor* Quarry)
{
	ChaseTarget = Quarry;
}

void AHound::ServerMark_Implementation(AActor* Quarry)
{
	MarkedTarget = Quarry;
}

void AHound::Pursue()
{
	const float Gap = GetDistanceTo(ChaseTarget);
	if (Gap < BiteRange)
	{
		Bite();
	}
}

void AHound::ServerSendScout_Implementation(APawn* Scout, AActor* TargetDen)
{
	if (Scout && Scout->GetOwner() == this)
	{
		ScoutedDen = TargetDen;
	}
}
