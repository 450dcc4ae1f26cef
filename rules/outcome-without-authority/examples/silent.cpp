UCLASS()
class ASplash : public AActor
{
	GENERATED_BODY()
};

UCLASS()
class AMine : public APawn
{
	GENERATED_BODY()

	void Detonate();
	void OnTouched(UPrimitiveComponent* Own, AActor* Other);

	UFUNCTION(Server, Reliable)
	void ServerTrigger();
};

void AMine::BeginPlay()
{
	GetWorld()->SpawnActor<ASplash>(ASplash::StaticClass());
	AMine* Decoy = GetWorld()->SpawnActor<AMine>(AMine::StaticClass());
	Decoy->SetReplicates(false);
	ScoreWidget->SetScore(0);
	if (HasAuthority())
	{
		Shell->OnComponentBeginOverlap.AddDynamic(this, &AMine::OnTouched);
	}
}

void AMine::OnTouched(UPrimitiveComponent* Own, AActor* Other)
{
	Detonate();
}

void AMine::ServerTrigger_Implementation()
{
	Detonate();
}

void AMine::Detonate()
{
	UGameplayStatics::ApplyRadialDamage(this, 80.f, GetActorLocation(), 300.f, nullptr, {});
}

void AMine::NotifyActorBeginOverlap(AActor* Other)
{
	Destroy();
}

float AMine::TakeDamage(float Amount, const FDamageEvent& Event, AController* By, AActor* Causer)
{
	return Super::TakeDamage(Amount, Event, By, Causer);
}

void AHarbourGameMode::BeginPlay()
{
	GetWorld()->SpawnActor<AMine>(AMine::StaticClass());
}
