UCLASS()
class AScout : public ACharacter
{
	GENERATED_BODY()

	void Blink();
	void Pulse();
	void Rest();
	void Listen();
	void Respawn();
	void StartSneaking();
	void StopSneaking(bool bWasSeen);
	void Flash();
	UFUNCTION(Server, Reliable)
	void ServerCrouch();
	UFUNCTION(Client, Reliable)
	void ClientStand();

	UPROPERTY()
	UAbilitySystemComponent* Abilities;
	UPROPERTY()
	AWeather* Weather;
};

void AScout::BeginPlay()
{
	Abilities->AddLooseGameplayTag(TAG_Team_Blue); // want missing-removal notice
	Abilities->AddLooseGameplayTag(TAG_SpawnProtected); // want missing-removal warning
}

void AScout::Blink()
{
	FTimerHandle Handle;
	GetWorldTimerManager().SetTimer(Handle, [this]() { Flash(); }, 0.2f, false); // want missing-removal notice
}

void AScout::Pulse()
{
	FTimerHandle Handle;
	GetWorldTimerManager().SetTimer(Handle, [this]() { Flash(); }, 0.2f, true); // want missing-removal warning
}

void AScout::Rest()
{
	FTimerHandle Handle;
	TWeakObjectPtr<AScout> Alive = this;
	GetWorldTimerManager().SetTimer(Handle, [this, Alive]() { if (Alive.IsValid()) { Flash(); } }, 5.f, false);
}

void AScout::Listen()
{
	GOnDawn.AddLambda([this]() { Flash(); }); // want missing-removal warning
}

void AScout::Respawn()
{
	Weather->OnStorm.AddUObject(this, &AScout::Flash); // want missing-removal warning
}

void AScout::StartSneaking()
{
	Abilities->AddLooseGameplayTag(TAG_Sneaking); // want missing-removal warning
}

void AScout::StopSneaking(bool bWasSeen)
{
	if (bWasSeen) { return; }
	Abilities->RemoveLooseGameplayTag(TAG_Sneaking);
}

void AScout::ServerCrouch_Implementation()
{
	Abilities->AddLooseGameplayTag(TAG_Crouched); // want missing-removal warning
}

void AScout::ClientStand_Implementation()
{
	Abilities->RemoveLooseGameplayTag(TAG_Crouched);
}

UCLASS()
class USatchel : public UActorComponent
{
	GENERATED_BODY()

	void Store(UObject* Item) { Items.Add(Item); AddReplicatedSubObject(Item); }
	void Discard(UObject* Item) { Items.Remove(Item); RemoveReplicatedSubObject(Item); }
	void Eat(UObject* Item)
	{
		Items.Remove(Item); // want missing-removal warning
	}

	TArray<UObject*> Items;
};

void USatchel::BeginPlay()
{
	GetOwner()->GetWorld()->GetGameState<AMatch>()->OnRound.AddLambda([this]() { Items.Sort(); }); // want missing-removal warning
}

struct FAlmanac
{
	FAlmanac() { FCoreDelegates::OnPostEngineInit.AddLambda([this]() { bReady = true; }); }

	static FAlmanac Only;
	bool bReady;
};
