UCLASS()
class UPouch : public UActorComponent
{
	GENERATED_BODY()

	void BeginPlay() override { CreateWidget<UUserWidget>(GetWorld(), PanelClass)->AddToViewport(); } // want presentation-on-wrong-machine warning
};

UCLASS()
class AForager : public ACharacter
{
	GENERATED_BODY()

	AForager() { Pouch = CreateDefaultSubobject<UPouch>(TEXT("Pouch")); }
	void SetupPlayerInputComponent(UInputComponent* Input) override { Input->BindAxis("Walk", this, &AForager::Walk); }

	void BeginPlay() override { Hud = UGameplayStatics::GetPlayerController(this, 0)->GetHUD(); }

	UFUNCTION() void OnRep_Hunger() { Hud->ShowDebug(NAME_None); } // want presentation-on-wrong-machine warning

	UPROPERTY(ReplicatedUsing = OnRep_Hunger) float Hunger;
	AHUD* Hud;
};

UCLASS()
class AGleaner : public ACharacter
{
	GENERATED_BODY()

	void PossessedBy(AController* Player) override { ShowBasket(Player); }
	void PawnClientRestart() override { ShowBasket(GetController()); }

	void ShowBasket(AController* Player)
	{
		if (Player && !Player->IsLocalController()) { return; }
		CreateWidget<UUserWidget>(GetWorld(), BasketClass)->AddToViewport();
	}
};
