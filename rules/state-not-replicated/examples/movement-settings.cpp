UCLASS()
class ASkater : public ACharacter
{
	GENERATED_BODY()

	void SetupPlayerInputComponent(UInputComponent* Input) override
	{
		Input->BindAction("Glide", IE_Pressed, this, &ASkater::Glide);
		Input->BindAction("Leap", IE_Pressed, this, &ASkater::Leap);
	}

	void Glide()
	{
		GetCharacterMovement()->GroundFriction = 0.5f; // want state-not-replicated warning
	}

	// Both machines set it.
	void Leap()
	{
		GetCharacterMovement()->JumpZVelocity = 700.f;
		ServerLeap();
	}

	UFUNCTION(Server, Reliable)
	void ServerLeap();
	UFUNCTION(Server, Reliable)
	void ServerRace();
	UFUNCTION(Server, Reliable)
	void ServerFloat();

	UFUNCTION()
	void OnRep_Lift() { GetCharacterMovement()->GravityScale = Lift; }

	UPROPERTY(ReplicatedUsing = OnRep_Lift)
	float Lift;
	float Pace;

	void BeginPlay() override { Pace = GetCharacterMovement()->MaxWalkSpeed; }

	// It only undoes ServerRace.
	void Tire()
	{
		if (HasAuthority()) { GetCharacterMovement()->MaxWalkSpeed = Pace; }
	}
};

void ASkater::ServerLeap_Implementation()
{
	GetCharacterMovement()->JumpZVelocity = 700.f;
}

void ASkater::ServerRace_Implementation()
{
	GetCharacterMovement()->MaxWalkSpeed = 1100.f; // want state-not-replicated warning
}

// The notify repeats it.
void ASkater::ServerFloat_Implementation()
{
	Lift = 0.3f;
	GetCharacterMovement()->GravityScale = 0.3f;
}

// Nobody predicts an AI's moves.
UCLASS()
class APenguin : public ACharacter
{
	GENERATED_BODY()

	void Startle()
	{
		if (HasAuthority()) { GetCharacterMovement()->MaxWalkSpeed = 400.f; }
	}
};
