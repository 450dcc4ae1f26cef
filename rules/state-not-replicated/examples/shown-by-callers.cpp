UCLASS()
class AFerryman : public ACharacter
{
	GENERATED_BODY()

public:
	UFUNCTION(Server, Reliable)
	void ServerBoard();
	UFUNCTION(Server, Reliable)
	void ServerHaul();

	// Blueprint may call it too, but all that C++ shows is the server.
	UFUNCTION(BlueprintCallable)
	void SetDeck(int32 NewDeck) { Deck = NewDeck; }

	void BeginPlay() override { Fare = BaseFare; }
	void Leave() { Deck = 0; }
	void Haul() { if (!bWinded) { ServerHaul(); } }
	void Crouch() { bStooping = true; }

	void SetupPlayerInputComponent(UInputComponent* Input) override
	{
		Input->BindAction("Leave", IE_Pressed, this, &AFerryman::Leave);
		Input->BindAction("Haul", IE_Pressed, this, &AFerryman::Haul);
		Input->BindAction("Stoop", IE_Pressed, this, &AFerryman::Crouch);
	}

	// A client only ever resets it.
	int32 Deck = 0; // want state-not-replicated warning
	// Every machine starts it, and the server alone goes on.
	int32 Fare; // want state-not-replicated warning
	// Only the owner knows, and everyone animates the pawn.
	bool bStooping; // want state-not-replicated warning
	// The server tests its own copy again.
	bool bWinded;
	// It is only logged.
	int32 Crossings;
};

void AFerryman::ServerBoard_Implementation()
{
	SetDeck(2);
	Fare += 5;
	++Crossings;
}

void AFerryman::ServerHaul_Implementation()
{
	if (bWinded) { return; }
	bWinded = true;
}

UCLASS()
class UTicketWidget : public UUserWidget
{
	GENERATED_BODY()

	void NativeTick(const FGeometry& Geometry, float DeltaSeconds) override
	{
		UE_LOG(LogTemp, Log, TEXT("%d"), Ferryman->Crossings);
		Seat->SetText(FText::AsNumber(Ferryman->Deck));
		Price->SetText(FText::AsNumber(Ferryman->Fare));
	}

	AFerryman* Ferryman;
};

UCLASS()
class UFerrymanAnimation : public UAnimInstance
{
	GENERATED_BODY()

	void NativeUpdateAnimation(float DeltaSeconds) override { bBent = Ferryman->bStooping; }

	AFerryman* Ferryman;
	bool bBent;
};
