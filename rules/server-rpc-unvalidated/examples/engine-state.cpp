UCLASS()
class AFalconer : public APlayerController
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerRide(APawn* Mount); // want server-rpc-unvalidated error
	UFUNCTION(Server, Reliable)
	void ServerGrow(FVector Size); // want server-rpc-unvalidated error
	UFUNCTION(Server, Reliable)
	void ServerBless(TSubclassOf<UGameplayEffect> Blessing); // want server-rpc-unvalidated error
	UFUNCTION(Server, Reliable)
	void ServerWager(int32 DiceRoll); // want server-rpc-unvalidated error
	UFUNCTION(Server, Reliable)
	void ServerDropLure(FVector AimPoint); // want server-rpc-unvalidated warning
	UFUNCTION(Server, Reliable)
	void ServerHatch(AActor* Keeper); // want server-rpc-unvalidated notice
	UFUNCTION(Server, Reliable)
	void ServerCallBird(int32 Perch); // want server-rpc-unvalidated notice
	UFUNCTION(Server, Reliable)
	void ServerFeedBird(int32 Perch); // want server-rpc-unvalidated notice
	UFUNCTION(Server, Reliable)
	void ServerSetSensitivity(float NewSensitivity); // want server-rpc-unvalidated notice
	UFUNCTION(Server, Reliable)
	void ServerNote(int32 Mood); // want server-rpc-unvalidated notice

	UAbilitySystemComponent* Abilities;
	TSubclassOf<AActor> LureClass;
	TArray<int32> Perches;
	TArray<int32> Hunger;
	int32 Winnings;
	float Sensitivity;
};

void AFalconer::ServerRide_Implementation(APawn* Mount) { Possess(Mount); }
void AFalconer::ServerGrow_Implementation(FVector Size) { GetPawn()->SetActorScale3D(Size); }
void AFalconer::ServerWager_Implementation(int32 DiceRoll) { Winnings += DiceRoll; }
void AFalconer::ServerSetSensitivity_Implementation(float NewSensitivity) { Sensitivity = NewSensitivity; }
void AFalconer::ServerNote_Implementation(int32 Mood) { LOG_Birds_Info(TEXT("%d"), Mood); }

void AFalconer::ServerBless_Implementation(TSubclassOf<UGameplayEffect> Blessing)
{
	if (Blessing) Abilities->ApplyGameplayEffectToSelf(Blessing.GetDefaultObject(), 1.f, Abilities->MakeEffectContext());
}

void AFalconer::ServerDropLure_Implementation(FVector AimPoint)
{
	GetWorld()->SpawnActor<AActor>(LureClass, AimPoint, FRotator::ZeroRotator);
}

// The owner of a spawn decides neither what appears nor where.
void AFalconer::ServerHatch_Implementation(AActor* Keeper)
{
	FActorSpawnParameters Parameters;
	Parameters.Owner = Keeper;
	GetWorld()->SpawnActor<AActor>(LureClass, GetPawn()->GetActorTransform(), Parameters);
}

void AFalconer::ServerCallBird_Implementation(int32 Perch)
{
	if (Perches.IsValidIndex(Perch)) Hunger[Perch]++;
}

void AFalconer::ServerFeedBird_Implementation(int32 Perch)
{
	if (Perches.IsValidIndex(Perch) && Hunger.IsValidIndex(Perch)) Hunger[Perch] = Perches[Perch];
}
