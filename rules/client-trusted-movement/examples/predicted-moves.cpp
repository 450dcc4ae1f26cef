UCLASS()
class UStiltMovement : public UCharacterMovementComponent
{
	GENERATED_BODY()

	UFUNCTION(Server, Unreliable)
	void ServerSettle(FVector Spot);

	UFUNCTION(Server, Unreliable)
	void ServerStride(float Stamp, FVector Sway);

	void PhysCustom(float Step, int32 Iterations) override;

	FVector PendingSway;
};

// The engine's own switch, which is off unless the project wants this.
void UStiltMovement::ServerSettle_Implementation(FVector Spot)
{
	if (GetDefault<AGameNetworkManager>()->ClientAuthorativePosition)
	{
		UpdatedComponent->SetWorldLocation(Spot); // want client-trusted-movement notice
	}
}

// The replay needs the client's input, though it ought to be clamped.
void UStiltMovement::ServerStride_Implementation(float Stamp, FVector Sway)
{
	PendingSway = Sway; // want client-trusted-movement warning
	MoveAutonomous(0.f, 0.016f, 0, FVector::ZeroVector);
}

void UStiltMovement::PhysCustom(float Step, int32 Iterations)
{
	FHitResult Hit;
	SafeMoveUpdatedComponent(PendingSway, FQuat::Identity, true, Hit);
}
