UCLASS()
class ALamplighter : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Unreliable) void MulticastLit();
	UFUNCTION(Client, Unreliable) void ClientLit();

	void PossessedBy(AController* Player) override
	{
		Sensor = NewObject<USphereComponent>(this);
		MulticastLit();
		ClientLit();
	}

	void PawnClientRestart() override
	{
		Tally = CreateWidget<UUserWidget>(GetWorld(), TallyClass);
		bShowsTally = true;
	}

	void OnRep_PlayerState() override { Sensor->SetSphereRadius(200.f); } // want object-missing-on-machine warning

	void Tick(float DeltaSeconds) override
	{
		if (Sensor) { Sensor->SetSphereRadius(100.f); }
		if (bShowsTally) { Tally->SetRenderOpacity(1.f); }
	}

	UPROPERTY() USphereComponent* Sensor;
	UPROPERTY() UUserWidget* Tally;
	bool bShowsTally = false;
};

void ALamplighter::MulticastLit_Implementation() { Tally->SetRenderOpacity(0.5f); } // want object-missing-on-machine warning
void ALamplighter::ClientLit_Implementation() { Tally->SetRenderOpacity(0.5f); }
