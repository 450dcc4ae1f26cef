UCLASS()
class AAngler : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Reliable)
	void MulticastSit();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastStand();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastMuzzle();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastPackUp();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastShowCatch();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastCutscene(ALevelSequenceActor* Started);

	void PutRodAway()
	{
		Rod->DestroyComponent();
		Rod = nullptr;
	}

	UPROPERTY(BlueprintReadOnly)
	bool bSeated = false;
	UPROPERTY(BlueprintReadOnly)
	bool bMayChat = true;
	UStaticMeshComponent* Rod;
	AActor* Trophy;
	ALevelSequenceActor* Cutscene;
	FTimerHandle TrophyTimer;
};

void AAngler::MulticastSit_Implementation()
{
	bSeated = true; // want multicast-for-state warning
}

// A late joiner starts with this value.
void AAngler::MulticastStand_Implementation()
{
	bSeated = false; // want multicast-for-state notice
}

void AAngler::MulticastMuzzle_Implementation()
{
	if (IsLocallyControlled())
	{
		bMayChat = false; // want multicast-for-state notice
	}
}

void AAngler::MulticastPackUp_Implementation()
{
	PutRodAway(); // want multicast-for-state notice
}

void AAngler::MulticastShowCatch_Implementation()
{
	Trophy->AttachToComponent(GetMesh(), FAttachmentTransformRules::KeepWorldTransform); // want multicast-for-state notice
	GetWorldTimerManager().SetTimer(TrophyTimer, FTimerDelegate::CreateWeakLambda(this, [this] { Trophy->Destroy(); }), 2.f, false);
}

void AAngler::MulticastCutscene_Implementation(ALevelSequenceActor* Started)
{
	Cutscene = Started;
}
