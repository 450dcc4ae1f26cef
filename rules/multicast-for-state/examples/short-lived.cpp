UCLASS()
class ASkater : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Reliable)
	void MulticastStartSliding();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastStopSliding();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastStartHumming();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastStopHumming();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastHurry(float Speed);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastKnockOut();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastMelt();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastPushOff(float NewHeading);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastRise(float NewHeight);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastLetGo(AActor* Partner);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastWashUp();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastWearScarf();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastVeer(float NewHeading);
	UFUNCTION(Server, Reliable)
	void ServerWearScarf();

	virtual void Thaw() { MulticastMelt(); }
	void WearScarf();
	void ComeRound() { GetWorld()->GetAuthGameMode()->RestartPlayer(GetController()); }
	void Measure();

	UPROPERTY(Replicated)
	TArray<AActor*> Partners;
	UPROPERTY(Replicated)
	float WantedHeading;
	UMaterialInterface* OriginalCoat;
	FTimerHandle Countdown;
	UPROPERTY(BlueprintReadOnly)
	float Heading;
	UPROPERTY(BlueprintReadOnly)
	float Height;
	UPROPERTY(BlueprintReadOnly)
	bool bHasScarf;
};

UCLASS()
class ASnowman : public ASkater
{
	GENERATED_BODY()

	void Vanish() { Destroy(); }

	virtual void Thaw() override
	{
		Super::Thaw();
		GetWorldTimerManager().SetTimer(Countdown, this, &ASnowman::Vanish, 2.f);
	}
};

void ASkater::MulticastStartSliding_Implementation() { GetMesh()->SetCollisionProfileName("Sliding"); } // want multicast-for-state notice
void ASkater::MulticastStopSliding_Implementation() { GetMesh()->SetCollisionProfileName("Upright"); } // want multicast-for-state notice

// This one undoes nothing.
void ASkater::MulticastStartHumming_Implementation() { UGameplayStatics::PlaySound2D(this, Tune); }
void ASkater::MulticastStopHumming_Implementation() { GetMesh()->SetVisibility(false); } // want multicast-for-state warning

void ASkater::MulticastHurry_Implementation(float Speed) { GetCharacterMovement()->MaxWalkSpeed = Speed; } // want multicast-for-state notice
void ASkater::MulticastMelt_Implementation() { GetMesh()->SetSimulatePhysics(true); } // want multicast-for-state notice
void ASkater::MulticastWashUp_Implementation() { GetMesh()->SetMaterial(0, OriginalCoat); } // want multicast-for-state notice

void ASkater::MulticastKnockOut_Implementation()
{
	GetMesh()->SetSimulatePhysics(true); // want multicast-for-state notice
	GetWorldTimerManager().SetTimer(Countdown, this, &ASkater::ComeRound, 3.f);
}

void ASkater::Tick(float DeltaSeconds) { Measure(); }

void ASkater::Measure()
{
	Heading = GetVelocity().Rotation().Yaw;
	Height = FMath::Max(Height, 0.f);
}

void ASkater::MulticastPushOff_Implementation(float NewHeading) { Heading = NewHeading; } // want multicast-for-state notice
void ASkater::MulticastRise_Implementation(float NewHeight) { Height = NewHeight; } // want multicast-for-state warning

void ASkater::MulticastVeer_Implementation(float NewHeading)
{
	WantedHeading = NewHeading; // want multicast-for-state warning
	Heading = NewHeading;
}

void ASkater::MulticastLetGo_Implementation(AActor* Partner)
{
	Partner->SetActorEnableCollision(true); // want multicast-for-state warning
	Partners.Remove(Partner);
}

// Nothing leads into these three.
void ASkater::WearScarf()
{
	if (HasAuthority()) { MulticastWearScarf(); }
	else { ServerWearScarf(); }
}
void ASkater::ServerWearScarf_Implementation() { WearScarf(); }
void ASkater::MulticastWearScarf_Implementation() { bHasScarf = true; } // want multicast-for-state notice
