UCLASS()
class AArcher : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable) void ServerLoose();
	UFUNCTION(Server, Reliable) void ServerSetArc(float NewArc);

	void Draw(float Amount) { Tension = Amount; }
	void Tilt(float Amount)
	{
		Arc = Amount;
		ServerSetArc(Amount);
	}
	void Zoom(float Amount) { Magnification = Amount; }
	void Creep() { bCreeping = true; }
	void Loose() { ServerLoose(); }

	float Tension; // want value-never-reaches-server warning
	bool bCreeping; // want value-never-reaches-server warning
	// The server is told.
	float Arc;
	// Only the player's own camera needs it.
	float Magnification;
};

void AArcher::SetupPlayerInputComponent(UInputComponent* Input)
{
	Input->BindAxis("Draw", this, &AArcher::Draw);
	Input->BindAxis("Tilt", this, &AArcher::Tilt);
	Input->BindAxis("Zoom", this, &AArcher::Zoom);
	Input->BindAction("Creep", IE_Pressed, this, &AArcher::Creep);
	Input->BindAction("Loose", IE_Pressed, this, &AArcher::Loose);
}

void AArcher::Tick(float DeltaSeconds)
{
	Camera->SetFieldOfView(90.f / Magnification);
	GetCharacterMovement()->MaxWalkSpeed = bCreeping ? 150.f : 600.f;
}

void AArcher::ServerSetArc_Implementation(float NewArc) { Arc = FMath::Clamp(NewArc, 0.f, 1.f); }

void AArcher::ServerLoose_Implementation()
{
	UGameplayStatics::ApplyDamage(Target, Tension * Arc, GetController(), this, nullptr);
}
