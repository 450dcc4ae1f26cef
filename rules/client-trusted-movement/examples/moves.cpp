UCLASS()
class ASledge : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Unreliable)
	void ServerStep(FVector Claimed, float DeltaTime);
	UFUNCTION(Server, Unreliable)
	void ServerShortStep(FVector Claimed, float DeltaTime);
	UFUNCTION(Server, Unreliable)
	void ServerCoast(float DeltaTime);
	UFUNCTION(Server, Reliable)
	void ServerSetPace(float Pace);
	UFUNCTION(Server, Reliable)
	void ServerShove(FVector Velocity);
	UFUNCTION(Server, Reliable)
	void ServerNudge(FVector Velocity);
	UFUNCTION(Server, Unreliable)
	void ServerSetGoal(FVector NewGoal);
	UFUNCTION(Server, Unreliable)
	void ServerSteer(FVector Push, FRotator Facing);

	void Tick(float DeltaSeconds) override { SetActorLocation(FMath::VInterpTo(GetActorLocation(), Goal, DeltaSeconds, 8.f)); }

	FVector LastPosition;
	FVector Goal;
	float TopSpeed;
};

void ASledge::ServerStep_Implementation(FVector Claimed, float DeltaTime)
{
	const float Allowed = TopSpeed * DeltaTime + 20.f;
	if (FVector::Dist(Claimed, LastPosition) <= Allowed)
	{
		LastPosition = Claimed; // want client-trusted-movement warning
	}
}

void ASledge::ServerShortStep_Implementation(FVector Claimed, float DeltaTime)
{
	const float Allowed = TopSpeed * FMath::Min(DeltaTime, 0.1f);
	if (FVector::Dist(Claimed, LastPosition) <= Allowed)
	{
		LastPosition = Claimed;
	}
}

void ASledge::ServerCoast_Implementation(float DeltaTime) { AddActorWorldOffset(GetVelocity() * DeltaTime); } // want client-trusted-movement error
void ASledge::ServerSetPace_Implementation(float Pace) { GetCharacterMovement()->MaxWalkSpeed = Pace; } // want client-trusted-movement error
void ASledge::ServerShove_Implementation(FVector Velocity) { LaunchCharacter(Velocity, true, true); } // want client-trusted-movement error
void ASledge::ServerNudge_Implementation(FVector Velocity) { LaunchCharacter(Velocity.GetClampedToMaxSize(TopSpeed), true, true); }
void ASledge::ServerSetGoal_Implementation(FVector NewGoal) { Goal = NewGoal; } // want client-trusted-movement error

void ASledge::ServerSteer_Implementation(FVector Push, FRotator Facing)
{
	AddMovementInput(Push);
	SetActorRotation(Facing);
}
