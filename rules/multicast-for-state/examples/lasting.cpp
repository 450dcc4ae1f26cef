UCLASS()
class ADrawbridge : public APawn
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Reliable)
	void MulticastLower();
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastRepaint(UMaterialInterface* Paint);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastMoor(AActor* Barge);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastLoadBanner(FSoftObjectPath Banner);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastSetToll(int32 NewToll);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastAnnounceToll(int32 NewToll);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastCollapse();

	void Tie(AActor* Barge);
	void HangBanner();
	UFUNCTION(BlueprintCallable)
	void RaiseToll();
	void Demolish();

	UPROPERTY(Replicated)
	int32 Toll;
	UPROPERTY(BlueprintReadOnly)
	bool bLowered;
	UStaticMeshComponent* Deck;
};

void ADrawbridge::MulticastLower_Implementation()
{
	UGameplayStatics::PlaySoundAtLocation(this, Creak, GetActorLocation());
	bLowered = true; // want multicast-for-state warning
	Deck->SetCollisionEnabled(ECollisionEnabled::QueryAndPhysics);
}

void ADrawbridge::MulticastRepaint_Implementation(UMaterialInterface* Paint)
{
	Deck->SetMaterial(0, Paint); // want multicast-for-state warning
}

void ADrawbridge::MulticastMoor_Implementation(AActor* Barge)
{
	// The barge replicates its own attachment.
	Tie(Barge); // want multicast-for-state notice
}

void ADrawbridge::Tie(AActor* Barge)
{
	Barge->AttachToActor(this, FAttachmentTransformRules::KeepWorldTransform);
}

void ADrawbridge::MulticastLoadBanner_Implementation(FSoftObjectPath Banner)
{
	UAssetManager::GetStreamableManager().RequestAsyncLoad(Banner,
		FStreamableDelegate::CreateUObject(this, &ADrawbridge::HangBanner)); // want multicast-for-state warning
}

void ADrawbridge::HangBanner()
{
	Deck->SetVisibility(true);
}

void ADrawbridge::MulticastSetToll_Implementation(int32 NewToll)
{
	Toll = NewToll; // want multicast-for-state warning
}

void ADrawbridge::RaiseToll()
{
	Toll += 5;
	MulticastAnnounceToll(Toll);
}

void ADrawbridge::MulticastAnnounceToll_Implementation(int32 NewToll) // want multicast-for-state warning
{
	OnTollChanged.Broadcast(NewToll);
}

void ADrawbridge::Demolish()
{
	MulticastCollapse();
	SetLifeSpan(2.f);
}

void ADrawbridge::MulticastCollapse_Implementation()
{
	Deck->SetSimulatePhysics(true); // want multicast-for-state notice
}

UCLASS()
class ASluice : public AActor
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Reliable)
	void MulticastSwing();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastBrighten();
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastLevel(float NewLevel);

	UPROPERTY(BlueprintReadOnly)
	float Level;
};

void ASluice::MulticastSwing_Implementation()
{
	SetActorRotation(FRotator(0.f, 90.f, 0.f)); // want multicast-for-state warning
}

void ASluice::MulticastBrighten_Implementation()
{
	Lamp->Intensity = 5000.f; // want multicast-for-state warning
}

void ASluice::Tick(float DeltaTime)
{
	if (HasAuthority()) { MulticastLevel(Measure()); }
}

void ASluice::MulticastLevel_Implementation(float NewLevel)
{
	Level = NewLevel; // want multicast-for-state notice
}
