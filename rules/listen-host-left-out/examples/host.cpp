UCLASS()
class ASling : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerClaimHit(AActor* Target);

	void Strike(AActor* Target);
	void StrikeFairly(AActor* Target);
	void Lob();
	void SetUpSight();
	void Report();
	bool bRewinds;
};

void ASling::Strike(AActor* Target)
{
	if (HasAuthority() && !bRewinds) { UGameplayStatics::ApplyDamage(Target, 5.f, nullptr, this, nullptr); } // want listen-host-left-out warning
	if (!HasAuthority() && bRewinds) { ServerClaimHit(Target); }
}

void ASling::StrikeFairly(AActor* Target)
{
	if (HasAuthority() && (!bRewinds || IsLocallyControlled())) { UGameplayStatics::ApplyDamage(Target, 5.f, nullptr, this, nullptr); }
	if (!HasAuthority() && bRewinds) { ServerClaimHit(Target); }
}

void ASling::SetupPlayerInputComponent(UInputComponent* Input)
{
	Input->BindAction("Lob", IE_Pressed, this, &ASling::Lob);
	SetUpSight();
	Report();
}

void ASling::Lob()
{
	if (!HasAuthority()) { ServerClaimHit(nullptr); }
	else { Pouch->Empty(); }
}

void ASling::ServerClaimHit_Implementation(AActor* Target)
{
	Pouch->Empty();
}

void ASling::SetUpSight()
{
	if (!IsLocallyControlled()) { return; }
	if (HasAuthority()) { return; }
	Sight->Calibrate(); // want listen-host-left-out warning
}

// A host has no need to tell itself.
void ASling::Report()
{
	if (!IsLocallyControlled() || HasAuthority()) { return; }
	Sight->Calibrate();
	ServerClaimHit(nullptr);
}

void ASling::Tick(float DeltaSeconds)
{
	if (GetNetMode() >= NM_ListenServer) { Fog->Redraw(); } // want listen-host-left-out warning
}

void ASling::OnRep_Controller()
{
	check(GetLocalRole() < ROLE_Authority);
}

UCLASS()
class USlingMovement : public UCharacterMovementComponent
{
	GENERATED_BODY()

	virtual FNetworkPredictionData_Client* GetPredictionData_Client() const override
	{
		check(PawnOwner->GetLocalRole() < ROLE_Authority); // want listen-host-left-out warning
		return ClientPredictionData;
	}
};
