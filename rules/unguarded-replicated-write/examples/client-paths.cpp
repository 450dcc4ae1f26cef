UCLASS()
class ADiver : public ACharacter
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	float Air;

	UPROPERTY(Replicated)
	TArray<int32> Pearls;

	UPROPERTY(ReplicatedUsing = OnRep_LampOn)
	bool bLampOn;

	UPROPERTY(Replicated)
	int32 Flares;

	UFUNCTION(Server, Reliable)
	void ServerLightFlare();

	UFUNCTION(Client, Reliable)
	void ClientSyncAir(float Value);

	UFUNCTION(Client, Reliable)
	void ClientDrown();

	UFUNCTION(Server, Reliable)
	void ServerSetLamp(bool bOn);

	void Gasp();
	void ToggleLamp();
	void LightFlare();
	void Drain();
	void Collect();
	TArray<int32>& EditPearls() { return Pearls; }
};

void ADiver::BeginPlay()
{
	Air = 100.f; // want unguarded-replicated-write warning
	Bell->OnComponentBeginOverlap.AddDynamic(this, &ADiver::Collect);
}

void ADiver::Tick(float DeltaSeconds)
{
	Bubbles->SetVisibility(Air > 0.f);
	if (IsLocallyControlled())
	{
		Drain();
	}
}

void ADiver::Drain()
{
	Air -= 1.f; // want unguarded-replicated-write warning
	Air = FMath::Max(Air, 0.f);
}

void ADiver::Collect()
{
	if (GetLocalRole() == ROLE_AutonomousProxy) return;
	EditPearls().Add(1); // want unguarded-replicated-write warning
}

void ADiver::SetupPlayerInputComponent(UInputComponent* Input)
{
	Input->BindAction("Gasp", IE_Pressed, this, &ADiver::Gasp);
	Input->BindAction("Lamp", IE_Pressed, this, &ADiver::ToggleLamp);
	Input->BindAction("Flare", IE_Pressed, this, &ADiver::LightFlare);
}

void ADiver::Gasp()
{
	Air += 5.f; // want unguarded-replicated-write warning
}

void ADiver::ClientDrown_Implementation()
{
	Air = 0.f; // want unguarded-replicated-write notice
}

void ADiver::ClientSyncAir_Implementation(float Value)
{
	Air = Value; // want unguarded-replicated-write notice
}

// Predicted, with nothing to put it right.
void ADiver::LightFlare()
{
	--Flares; // want unguarded-replicated-write warning
	ServerLightFlare();
}

void ADiver::ToggleLamp()
{
	bLampOn = !bLampOn; // want unguarded-replicated-write notice
	ServerSetLamp(bLampOn);
}

void ADiver::ServerSetLamp_Implementation(bool bOn)
{
	bLampOn = bOn;
}
