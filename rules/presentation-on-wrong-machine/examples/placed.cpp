UCLASS()
class ADiver : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastSplash();
	UFUNCTION(Server, Reliable)
	void ServerKick();
	UFUNCTION(Client, Reliable)
	void ClientWarn();
};

void ADiver::BeginPlay()
{
	if (IsLocallyControlled()) CreateWidget<UUserWidget>(GetWorld(), GaugesClass)->AddToViewport();
	NameTag->SetWidget(CreateWidget<UUserWidget>(UGameplayStatics::GetPlayerController(this, 0), TagClass));
	if (GetNetMode() != NM_DedicatedServer) UGameplayStatics::PlaySound2D(this, Breath);
}

void ADiver::ClientWarn_Implementation()
{
	CreateWidget<UUserWidget>(GetWorld(), WarningClass)->AddToViewport();
}

void ADiver::Kick()
{
	if (!HasAuthority()) PlayAnimMontage(KickMontage);
	ServerKick();
}

void ADiver::ServerKick_Implementation()
{
	UGameplayStatics::PlaySoundAtLocation(this, Splash, GetActorLocation());
	MulticastSplash();
}

void ADiver::MulticastSplash_Implementation()
{
	if (!HasAuthority()) UGameplayStatics::PlaySoundAtLocation(this, Splash, GetActorLocation());
}

UCLASS()
class AHarpoon : public AActor
{
	GENERATED_BODY()

	void NotifyActorBeginOverlap(AActor* Other) override
	{
		UGameplayStatics::SpawnEmitterAtLocation(this, Sparks, GetActorLocation());
		bStruck = true;
	}

	// A client that is told of the end before it sees the hit catches up.
	void Destroyed() override
	{
		if (!bStruck && !HasAuthority()) UGameplayStatics::SpawnEmitterAtLocation(this, Sparks, GetActorLocation());
	}

	void BeginPlay() override
	{
		CreateWidget<UUserWidget>(GetWorld(), HintClass)->AddToViewport();
	}
};
