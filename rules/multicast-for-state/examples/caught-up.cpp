UCLASS()
class AUrn : public APawn
{
	GENERATED_BODY()

	AUrn();

	UFUNCTION(NetMulticast, Reliable)
	void MulticastSeal();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastUnseal();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastBury();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastUnearth();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastGlaze();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastCrack();

	UPROPERTY(ReplicatedUsing = OnRep_Age)
	int32 Age;
	UFUNCTION()
	void OnRep_Age();

	UStaticMeshComponent* Lid;
	UMaterialInterface* Glaze;
	UPROPERTY(BlueprintReadOnly)
	float Brittleness;
};

AUrn::AUrn() { Lid->SetSimulatePhysics(true); }

void AUrn::OnRep_Age()
{
	MulticastGlaze();
	Brittleness = 2.f;
}

void AUrn::MulticastSeal_Implementation() { Lid->SetSimulatePhysics(false); } // want multicast-for-state warning
void AUrn::MulticastUnseal_Implementation() { Lid->SetSimulatePhysics(true); } // want multicast-for-state notice
void AUrn::MulticastBury_Implementation() { SetActorEnableCollision(false); } // want multicast-for-state warning
void AUrn::MulticastUnearth_Implementation() { SetActorEnableCollision(true); } // want multicast-for-state notice
void AUrn::MulticastGlaze_Implementation() { Lid->SetMaterial(0, Glaze); } // want multicast-for-state notice
void AUrn::MulticastCrack_Implementation() { Brittleness = 2.f; } // want multicast-for-state notice
