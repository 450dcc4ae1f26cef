UCLASS()
class AJuggler : public ACharacter
{
	GENERATED_BODY()

public:
	UFUNCTION(Server, Unreliable)
	void ServerGaze(FVector Point);
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastGaze(FVector Point);
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastSway(float Angle);
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastLean(float Angle);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastBow(FName Part);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastPose(FName Part);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastFaint();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastVanish();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastCrumple();

	void Sway() { MulticastSway(FMath::FRand()); }
	void Lean() { MulticastLean(FMath::FRand()); }
	UFUNCTION(BlueprintPure)
	bool IsPosing() const { return PosePart != NAME_None; }

	UPROPERTY(BlueprintReadOnly)
	FVector GazePoint;
	UPROPERTY(BlueprintReadOnly)
	float SwayAngle;
	UPROPERTY(BlueprintReadOnly)
	float LeanAngle;
	FName BowPart;
	FName PosePart;
};

void AJuggler::Tick(float DeltaSeconds) { ServerGaze(GetPawnViewLocation()); }
void AJuggler::ServerGaze_Implementation(FVector Point) { MulticastGaze(Point); }
void AJuggler::MulticastGaze_Implementation(FVector Point) { GazePoint = Point; } // want multicast-for-state notice

void AJuggler::BeginPlay()
{
	GetWorldTimerManager().SetTimer(SwayTimer, this, &AJuggler::Sway, 0.2f, true);
	GetWorldTimerManager().SetTimer(LeanTimer, this, &AJuggler::Lean, 0.2f, false);
}
void AJuggler::MulticastSway_Implementation(float Angle) { SwayAngle = Angle; } // want multicast-for-state notice
void AJuggler::MulticastLean_Implementation(float Angle) { LeanAngle = Angle; } // want multicast-for-state warning

void AJuggler::MulticastBow_Implementation(FName Part)
{
	BowPart = Part; // want multicast-for-state notice
	GetMesh()->GetAnimInstance()->Montage_JumpToSection(BowPart);
}

void AJuggler::MulticastPose_Implementation(FName Part)
{
	PosePart = Part; // want multicast-for-state warning
	GetMesh()->GetAnimInstance()->Montage_JumpToSection(PosePart);
}

void AJuggler::MulticastFaint_Implementation() { GetMesh()->SetSimulatePhysics(true); } // want multicast-for-state notice
void AJuggler::MulticastVanish_Implementation() { GetMesh()->SetVisibility(false); } // want multicast-for-state notice
void AJuggler::MulticastCrumple_Implementation() { GetMesh()->SetEnableGravity(true); } // want multicast-for-state warning

UCLASS()
class ARingmaster : public AGameModeBase
{
	GENERATED_BODY()

	void QueueRespawn();

	void Retire(AJuggler* Juggler)
	{
		Juggler->MulticastFaint();
		GetWorldTimerManager().SetTimer(Interval, this, &ARingmaster::QueueRespawn, 3.f);
	}

	void Dismiss(AJuggler* Juggler)
	{
		Juggler->MulticastVanish();
		Juggler->SetLifeSpan(2.f);
	}

	UFUNCTION(BlueprintCallable)
	void Trip(AJuggler* Juggler, AActor* Peel)
	{
		Juggler->MulticastCrumple();
		Peel->Destroy();
	}
};

void ARingmaster::QueueRespawn() { RestartPlayer(Waiting); }

UCLASS()
class UCurtainCall : public UActorComponent
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Reliable)
	void MulticastCollapse();
};

void UCurtainCall::MulticastCollapse_Implementation()
{
	ACharacter* Performer = Cast<ACharacter>(GetOwner());
	Performer->GetMesh()->SetSimulatePhysics(true); // want multicast-for-state notice
	Performer->SetLifeSpan(3.f);
}

UCLASS()
class ABanner : public AActor
{
	GENERATED_BODY()

	ABanner() { InitialLifeSpan = 600.f; }

	UFUNCTION(NetMulticast, Reliable)
	void MulticastFurl();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastFlutter(float Amount);

	UPROPERTY(BlueprintReadOnly)
	float Flutter;
};

void ABanner::Tick(float DeltaSeconds)
{
	if (HasAuthority()) { MulticastFlutter(Gust); }
	if (HasAuthority() && Gust > 9.f) { MulticastFurl(); }
}

void ABanner::MulticastFurl_Implementation() { SetActorEnableCollision(false); } // want multicast-for-state warning
void ABanner::MulticastFlutter_Implementation(float Amount) { Flutter = Amount; } // want multicast-for-state notice

UCLASS()
class AStiltWalker : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Reliable)
	void MulticastCheer();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastLookDown();

	void Blush()
	{
		Tint(1.f);
		GetWorldTimerManager().SetTimer(Fade, this, &AStiltWalker::Pale, 2.f, false);
	}
	void Pale() { Tint(0.f); }
	void Tint(float Amount) { Face->SetScalarParameterValue("Red", Amount); }
};

void AStiltWalker::MulticastCheer_Implementation() { Blush(); }
void AStiltWalker::MulticastLookDown_Implementation() { Boom->TargetArmLength = 90.f; } // want multicast-for-state notice
