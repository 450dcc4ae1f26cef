UCLASS()
class ASlinger : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerPelt(float RangedDamage);
	UFUNCTION(Server, Reliable)
	void ServerSmash(float CritMultiplier);
	UFUNCTION(Server, Reliable)
	void ServerLoose(float Charge);
	UFUNCTION(Server, Reliable)
	void ServerSting(ASlinger* Victim);
	UFUNCTION(Server, Reliable)
	void ServerSnipe(FVector AimOrigin);

	AActor* Quarry;
	float Health;
};

void ASlinger::ServerPelt_Implementation(float RangedDamage)
{
	UGameplayStatics::ApplyDamage(Quarry, RangedDamage, GetController(), this, nullptr); // want client-damage-input error
}

void ASlinger::ServerSmash_Implementation(float CritMultiplier)
{
	UGameplayStatics::ApplyDamage(Quarry, 8.f * CritMultiplier, GetController(), this, nullptr); // want client-damage-input error
}

void ASlinger::ServerLoose_Implementation(float Charge)
{
	UGameplayStatics::ApplyDamage(Quarry, 8.f * FMath::Clamp(Charge, 0.f, 1.f), GetController(), this, nullptr);
}

void ASlinger::ServerSting_Implementation(ASlinger* Victim)
{
	if (Victim) Victim->Health -= 8.f; // want client-damage-input warning
}

void ASlinger::ServerSnipe_Implementation(FVector AimOrigin)
{
	FHitResult Hit;
	GetWorld()->LineTraceSingleByChannel(Hit, AimOrigin, Quarry->GetActorLocation(), ECC_Pawn); // want client-damage-input warning
	UGameplayStatics::ApplyDamage(Hit.GetActor(), 8.f, GetController(), this, nullptr);
}
