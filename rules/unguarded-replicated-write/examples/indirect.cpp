UCLASS()
class UBoiler : public UActorComponent
{
	GENERATED_BODY()

public:
	void Vent();
	void Switch();
	void Burn();
	void Cool() { if (GetOwner()->HasAuthority()) { Steam = 0.f; } }
	void Drain() { if (GetOwner()->HasAuthority()) { Spare = 0.f; } }
	void SetSerial(int32 NewSerial) { Serial = NewSerial; } // want unguarded-replicated-write notice

private:
	UFUNCTION(NetMulticast, Reliable)
	void MulticastWhistle();
	void EndWhistle() { bWhistling = false; }

	UPROPERTY(Replicated)
	float Steam;
	UPROPERTY(Replicated)
	float Spare;
	UPROPERTY(Replicated)
	int32 Serial;
	UPROPERTY(Replicated)
	bool bWhistling;
};

static void Use(float Amount, float& Tank) { Tank -= Amount; }

// A component without an owner is in no networked game, so this turns every client away.
void UBoiler::Vent()
{
	if (GetOwner() && !GetOwner()->HasAuthority()) { return; }
	Steam = 0.f;
}

void UBoiler::Switch()
{
	Swap(Steam, Spare); // want unguarded-replicated-write notice
}

void UBoiler::Burn()
{
	Use(1.f, Steam); // want unguarded-replicated-write notice
}

void UBoiler::MulticastWhistle_Implementation()
{
	GetWorld()->GetTimerManager().SetTimer(WhistleTimer, this, &UBoiler::EndWhistle, 1.f);
}

void AEngineShed::Build()
{
	UBoiler* Boiler = NewObject<UBoiler>(this);
	Boiler->SetSerial(7);
}

UCLASS()
class UPermit : public UObject
{
	GENERATED_BODY()

public:
	void Stamp()
	{
		if (GetWorld() && GetWorld()->GetNetMode() == NM_Client) { return; }
		bStamped = true;
	}

	UPROPERTY(Replicated)
	bool bStamped;
};
