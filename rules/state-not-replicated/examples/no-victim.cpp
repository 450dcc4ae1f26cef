UCLASS()
class AKiln : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerRefit(float Seconds);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastFire();

	void BeginPlay() override { LoadRecipe(); }
	void LoadRecipe() { Glow = Recipe->Glow; }

	float Glow; // want state-not-replicated notice
	float CoolingSeconds; // want state-not-replicated notice
	FText Sign; // want state-not-replicated notice
	bool bServerBusy; // want state-not-replicated notice
	float Heat; // want state-not-replicated warning
	FText DefaultSign;
	UTextRenderComponent* Board;
};

void AKiln::ServerRefit_Implementation(float Seconds)
{
	LoadRecipe();
	CoolingSeconds = Seconds;
	Sign = DefaultSign;
	bServerBusy = true;
	Heat = Seconds * 2.f;
}

void AKiln::MulticastFire_Implementation()
{
	Mouth->SetIntensity(Glow);
	Embers->SetIntensity(Heat);
	Board->SetText(Sign);
	GetWorldTimerManager().SetTimer(Cooling, this, &AKiln::Cool, CoolingSeconds);
	if (!bServerBusy) { Door->SetVisibility(true); }
}

UCLASS()
class APotter : public ACharacter
{
	GENERATED_BODY()

public:
	void SetupPlayerInputComponent(UInputComponent* Input) override
	{
		Input->BindAction("Lean", IE_Pressed, this, &APotter::Lean);
	}

	void Lean() { bCloseUp = true; }

	bool bCloseUp; // want state-not-replicated notice
};

UCLASS()
class UPotterCameraRig : public UAnimInstance
{
	GENERATED_BODY()

	void NativeUpdateAnimation(float DeltaSeconds) override { bNear = Potter->bCloseUp; }

	APotter* Potter;
	bool bNear;
};
