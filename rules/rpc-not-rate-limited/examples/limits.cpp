UCLASS()
class AScout : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerWhistle(uint8 Tune);
	UFUNCTION(Server, Reliable)
	void ServerLearn();
	UFUNCTION(Server, Reliable)
	void ServerPitch();
	UFUNCTION(Server, Reliable)
	void ServerForage();
	UFUNCTION(Server, Reliable)
	void ServerSignal();
	UFUNCTION(Server, Reliable)
	void ServerHum();
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerCall();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastWhistle();
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastHum();

	void Learn();
	bool CanSignal() const { return Flares > 0; }

	UAbilitySystemComponent* Abilities;
	AActor* Tent;
	int32 Flares;
};

void AScout::ServerWhistle_Implementation(uint8 Tune) // want rpc-not-rate-limited notice
{
	if (HasAuthority() && Tune < 4) MulticastWhistle();
}

void AScout::ServerLearn_Implementation() // want rpc-not-rate-limited notice
{
	if (Abilities) Learn();
}

void AScout::Learn()
{
	Abilities->GiveAbility(FGameplayAbilitySpec(Tracking));
}

void AScout::ServerForage_Implementation() // want rpc-not-rate-limited warning
{
	Coins += 5;
}

void AScout::ServerPitch_Implementation()
{
	if (!Tent) Tent = GetWorld()->SpawnActor<AActor>(TentClass);
}

void AScout::ServerSignal_Implementation()
{
	if (!CanSignal()) return;
	GetWorld()->SpawnActor<AActor>(FlareClass);
}

bool AScout::ServerCall_Validate() { return Flares > 0; }
void AScout::ServerCall_Implementation() { MulticastWhistle(); }
void AScout::ServerHum_Implementation() { MulticastHum(); }
void AScout::MulticastWhistle_Implementation() {}
void AScout::MulticastHum_Implementation() {}
