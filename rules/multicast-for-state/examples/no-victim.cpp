UCLASS()
class ALamplighter : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Reliable)
	void MulticastLookUp();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastClick(bool bNowLit);

	UFUNCTION(BlueprintCallable)
	void Toggle()
	{
		if (!HasAuthority()) { return; }
		bLit = !bLit;
		MulticastClick(bLit);
	}

	UPROPERTY(Replicated)
	bool bLit;
	USpringArmComponent* Boom;
};

// Only the pawn's own player looks through its camera.
void ALamplighter::MulticastLookUp_Implementation()
{
	Boom->AttachToComponent(GetMesh(), FAttachmentTransformRules::KeepWorldTransform); // want multicast-for-state notice
}

// The value only picks a sound.
void ALamplighter::MulticastClick_Implementation(bool bNowLit)
{
	UGameplayStatics::PlaySoundAtLocation(this, bNowLit ? Strike : Snuff, GetActorLocation());
}

UCLASS()
class AWatchmanBrain : public AAIController
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Reliable)
	void MulticastSuspect(APawn* Who);

	UPROPERTY(BlueprintReadOnly)
	APawn* Suspect;
};

// No client has an AI controller.
void AWatchmanBrain::MulticastSuspect_Implementation(APawn* Who) { Suspect = Who; } // want multicast-for-state notice
