UCLASS()
class UNotices : public UGameInstanceSubsystem
{
	GENERATED_BODY()

public:
	void Show(FText Text) { Label->SetText(Text); }
	void Track(AActor* Marked) { Label->SetText(Marked->GetName()); }
};

UCLASS()
class ACourier : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable) void ServerRead();
	UFUNCTION(NetMulticast, Reliable) void MulticastArrived();

	void SetupPlayerInputComponent(UInputComponent* Input) override
	{
		Input->BindAction("Read", IE_Pressed, this, &ACourier::ServerRead);
	}

	void Tick(float DeltaSeconds) override
	{
		GetGameInstance()->GetSubsystem<UNotices>()->Show(Address); // want presentation-on-wrong-machine warning
	}

	// Every machine marks every courier.
	void BeginPlay() override { GetGameInstance()->GetSubsystem<UNotices>()->Track(this); }

	void OnRep_PlayerState() override
	{
		if (UGameplayStatics::GetPlayerPawn(this, 0) == this) { GetGameInstance()->GetSubsystem<UNotices>()->Show(Address); }
	}
};

void ACourier::ServerRead_Implementation()
{
	MulticastArrived();
	// Player 0 is local on any listen server, whoever asked.
	if (!GetWorld()->GetFirstPlayerController()->IsLocalController()) { return; }
	GetGameInstance()->GetSubsystem<UNotices>()->Show(Letter); // want presentation-on-wrong-machine warning
}

void ACourier::MulticastArrived_Implementation() { GetGameInstance()->GetSubsystem<UNotices>()->Show(News); }
