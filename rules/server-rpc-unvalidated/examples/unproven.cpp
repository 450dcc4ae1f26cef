UCLASS()
class UQuiver : public UObject
{
	GENERATED_BODY()

public:
	virtual bool CanStow(int32 Pocket) const { return true; }
	FOnStowed OnStowed;
};

UCLASS()
class USmallQuiver : public UQuiver
{
	GENERATED_BODY()

	virtual bool CanStow(int32 Pocket) const override { return Pocket >= 0 && Pocket < 4; }
};

UCLASS()
class AArcher : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Unreliable)
	void ServerSetAim(FVector AimPoint); // want server-rpc-unvalidated notice
	UFUNCTION(Server, Reliable)
	void ServerLoose(FVector AimPoint); // want server-rpc-unvalidated notice
	UFUNCTION(Server, Reliable)
	void ServerWhistle(float Tempo); // want server-rpc-unvalidated notice
	UFUNCTION(Server, Reliable)
	void ServerHum(float Tempo); // want server-rpc-unvalidated warning
	UFUNCTION(Server, Reliable)
	void ServerNotice(AActor* Mark); // want server-rpc-unvalidated notice
	UFUNCTION(Server, Reliable)
	void ServerVolley(FVector AimPoint); // want server-rpc-unvalidated warning
	UFUNCTION(Server, Reliable)
	void ServerStow(int32 Pocket); // want server-rpc-unvalidated notice

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastVolley(FVector AimPoint);
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastWhistle(float Tempo);
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastHum(float Tempo);

	void Whistle(float Tempo) { Voice->Play(); }
	void Release(FVector Towards) { Fly(Towards); }
	void Fly(FVector Towards);
	FSighting& GetSighting(AActor* Mark);

	UAudioComponent* Voice;
	UQuiver* Quiver;
	FVector Aim;
	TArray<FSighting> Sightings;
};

void AArcher::ServerSetAim_Implementation(FVector AimPoint) { Aim = AimPoint; }
void AArcher::ServerLoose_Implementation(FVector AimPoint) { Release(AimPoint); }
void AArcher::ServerWhistle_Implementation(float Tempo) { MulticastWhistle(Tempo); }
void AArcher::MulticastWhistle_Implementation(float Tempo) { Whistle(Tempo); }
void AArcher::ServerHum_Implementation(float Tempo) { MulticastHum(Tempo); }
void AArcher::MulticastHum_Implementation(float Tempo) { Voice->SetPitchMultiplier(Tempo); }
void AArcher::ServerNotice_Implementation(AActor* Mark) { GetSighting(Mark); }
void AArcher::ServerVolley_Implementation(FVector AimPoint) { MulticastVolley(AimPoint); }
void AArcher::MulticastVolley_Implementation(FVector AimPoint) { Release(AimPoint); }

void AArcher::ServerStow_Implementation(int32 Pocket)
{
	if (Quiver->CanStow(Pocket)) { Quiver->OnStowed.Broadcast(Pocket); }
}

void AArcher::Fly(FVector Towards)
{
	FHitResult Hit;
	GetWorld()->LineTraceSingleByChannel(Hit, GetActorLocation(), Towards, ECC_Pawn);
	UGameplayStatics::ApplyDamage(Hit.GetActor(), 10.f, GetController(), this, nullptr);
}

FSighting& AArcher::GetSighting(AActor* Mark)
{
	for (FSighting& Sighting : Sightings)
	{
		if (Sighting.Mark == Mark) { return Sighting; }
	}
	Sightings.Add(FSighting(Mark));
	return Sightings.Last();
}
