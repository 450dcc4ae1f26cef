UCLASS()
class UJugglerAnimation : public UAnimInstance
{
	GENERATED_BODY()

public:
	void RequestHop() { bHopRequested = true; }
	bool bHopRequested;
};

UCLASS()
class AJuggler : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastTrick();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastFlash();
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastQuickPose(uint8 NewPose);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastDressNow();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastShowScore();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastTally();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastDodge();

	UPROPERTY(ReplicatedUsing = OnRep_Pose)
	uint8 Pose;
	UFUNCTION()
	void OnRep_Pose() { Dress(); }
	void Dress() { GetMesh()->SetSkeletalMesh(Costume); }
	void Unflash() { GetMesh()->SetOverlayMaterial(nullptr); }
	void Lean() { bLeaning = true; }

	UJugglerAnimation* Animation;
	UAudioComponent* Drumroll;
	AStage* Stage;
	FTimerHandle FlashTimer;
	float TrickTime;
	int32 MusicSoundId;
	int32 Tricks;
	bool bLeaning;
};

// Effects, and what only keeps track of them.
void AJuggler::MulticastTrick_Implementation()
{
	PlayAnimMontage(Trick);
	Drumroll = UGameplayStatics::SpawnSound2D(this, Drums);
	MusicSoundId = Jukebox->Start();
	TrickTime = GetWorld()->GetTimeSeconds();
	Stage = Stage ? Stage : Cast<AStage>(GetOwner());
	Animation->RequestHop();
	UNiagaraComponent* Sparks = UNiagaraFunctionLibrary::SpawnSystemAtLocation(this, Glitter, GetActorLocation());
	Sparks->AttachToComponent(GetMesh(), FAttachmentTransformRules::KeepWorldTransform);
}

// Its own timer undoes it.
void AJuggler::MulticastFlash_Implementation()
{
	GetMesh()->SetOverlayMaterial(White);
	GetWorldTimerManager().SetTimer(FlashTimer, this, &AJuggler::Unflash, 0.1f);
}

// Fast paths: the property brings a late joiner up to date.
void AJuggler::MulticastQuickPose_Implementation(uint8 NewPose)
{
	Pose = NewPose;
	OnRep_Pose();
}

void AJuggler::MulticastDressNow_Implementation()
{
	Dress();
}

void AJuggler::MulticastShowScore_Implementation()
{
	Scoreboard->SetVisibility(ESlateVisibility::Visible);
}

// No client runs the write.
void AJuggler::MulticastTally_Implementation()
{
	if (HasAuthority()) { ++Tricks; }
}

// State that a helper keeps for a brief action may well be gone before anyone joins.
void AJuggler::MulticastDodge_Implementation()
{
	Lean(); // want multicast-for-state notice
}

UCLASS()
class AAcrobat : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastQuickCrouch(bool bCrouched);
};

// A fast path for the engine's own replicated state.
void AAcrobat::MulticastQuickCrouch_Implementation(bool bCrouched)
{
	bIsCrouched = bCrouched;
	OnRep_IsCrouched();
}
