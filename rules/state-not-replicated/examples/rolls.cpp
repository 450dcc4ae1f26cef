UCLASS()
class ABlunderbuss : public AActor
{
	GENERATED_BODY()

	FVector Stray(const FVector& Aim) const;

	UFUNCTION(BlueprintCallable, NetMulticast, Unreliable)
	void MulticastBlast(FVector Aim);

	UFUNCTION(BlueprintCallable, NetMulticast, Unreliable)
	void MulticastSeededBlast(FVector Aim, int32 Seed);

	UFUNCTION(BlueprintCallable, NetMulticast, Unreliable)
	void MulticastSoot(FVector Aim);
};

ABlunderbuss::ABlunderbuss()
{
	bReplicates = true;
}

void ABlunderbuss::BeginPlay()
{
	Super::BeginPlay();
	Stock->SetStaticMesh(Stocks[FMath::RandRange(0, Stocks.Num() - 1)]); // want state-not-replicated warning
}

FVector ABlunderbuss::Stray(const FVector& Aim) const
{
	return FMath::VRandCone(Aim, 0.1f); // want state-not-replicated warning
}

void ABlunderbuss::MulticastBlast_Implementation(FVector Aim)
{
	FHitResult Hit;
	GetWorld()->LineTraceSingleByChannel(Hit, GetActorLocation(), GetActorLocation() + Stray(Aim) * 900.f, ECC_Visibility);
	if (HasAuthority()) { UGameplayStatics::ApplyDamage(Hit.GetActor(), 20.f, nullptr, this, nullptr); }
}

void ABlunderbuss::MulticastSeededBlast_Implementation(FVector Aim, int32 Seed)
{
	FRandomStream Stream(Seed);
	FHitResult Hit;
	GetWorld()->LineTraceSingleByChannel(Hit, GetActorLocation(), Stream.VRandCone(Aim, 0.1f) * 900.f, ECC_Visibility);
	if (HasAuthority()) { UGameplayStatics::ApplyDamage(Hit.GetActor(), 20.f, nullptr, this, nullptr); }
}

void ABlunderbuss::MulticastSoot_Implementation(FVector Aim)
{
	FHitResult Hit;
	GetWorld()->LineTraceSingleByChannel(Hit, GetActorLocation(), FMath::VRandCone(Aim, 0.3f) * 90.f, ECC_Visibility);
	UGameplayStatics::SpawnDecalAtLocation(this, Soot, FVector(8.f), Hit.Location);
}

UCLASS()
class APebble : public AActor
{
	GENERATED_BODY()
};

void APebble::BeginPlay()
{
	Super::BeginPlay();
	Body->SetStaticMesh(Shapes[FMath::RandRange(0, Shapes.Num() - 1)]);
}
