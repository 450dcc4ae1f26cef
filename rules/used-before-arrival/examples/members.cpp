UCLASS() class AKite : public AActor { GENERATED_BODY() public: void Unfurl(); };

UCLASS()
class AFlyer : public ACharacter
{
	GENERATED_BODY()
protected:
	UPROPERTY(ReplicatedUsing = OnRep_Kite) AKite* Kite;
	UPROPERTY(ReplicatedUsing = OnRep_Length) float Length;
	UPROPERTY(ReplicatedUsing = OnRep_Mood) uint8 Mood;
	UPROPERTY() UAbilitySystemComponent* Abilities;
	UFUNCTION() void OnRep_Kite();
	UFUNCTION() void OnRep_Length();
	UFUNCTION() void OnRep_Mood();
	void Shake();
};

void AFlyer::PossessedBy(AController* NewController)
{
	Kite = GetWorld()->SpawnActor<AKite>();
	Length = 20.f;
	Abilities = GetPlayerState<AFlyerState>()->Abilities;
}

void AFlyer::UnPossessed() { Kite = nullptr; }

void AFlyer::OnRep_Kite() { Kite->Unfurl(); } // want used-before-arrival warning
void AFlyer::OnRep_Length() { Shake(); } // want used-before-arrival warning
void AFlyer::OnRep_Mood() { Shake(); } // want used-before-arrival notice
void AFlyer::Shake() { Kite->Unfurl(); }

void AFlyer::BeginPlay()
{
	if (IsValid(Kite)) { Shake(); }
	if (HasAuthority()) { Kite->Unfurl(); }
}

void AFlyer::OnRep_PlayerState()
{
	Abilities = GetPlayerState<AFlyerState>()->Abilities;
	Abilities->RefreshAbilityActorInfo();
}

void AFlyer::SetupPlayerInputComponent(UInputComponent* Input)
{
	Abilities->BindToInputComponent(Input); // want used-before-arrival warning
}

UCLASS() class AFlyerController : public APlayerController { GENERATED_BODY() };

void AFlyerController::OnRep_Pawn()
{
	APawn* Body = GetPawn();
	check(Body); // want used-before-arrival warning
}

void AFlyerController::BeginPlay()
{
	Keep(CastChecked<AFlyerState>(PlayerState, ECastCheckedType::NullAllowed));
}
