UCLASS()
class ASlinger : public APawn
{
	GENERATED_BODY()

	// The receivers only draw with the place.
	UFUNCTION(Server, Unreliable)
	void ServerPuff(FVector Spot); // want server-rpc-unvalidated notice

	// The receivers ignore the actor.
	UFUNCTION(Server, Unreliable)
	void ServerNod(AActor* Elder); // want server-rpc-unvalidated notice

	// Everyone is made to play any montage.
	UFUNCTION(Server, Unreliable)
	void ServerTaunt(UAnimMontage* Gesture); // want server-rpc-unvalidated warning

	// Where to aim is the player's to choose.
	UFUNCTION(Server, Reliable)
	void ServerLoose(FVector AimPoint); // want server-rpc-unvalidated notice

	// Nothing can refuse the shot that every machine plays.
	UFUNCTION(Server, Reliable)
	void ServerVolley(FVector AimPoint); // want server-rpc-unvalidated warning

	// A dedicated server never makes the marker, so it decides nothing.
	UFUNCTION(Server, Unreliable)
	void ServerMark(FVector Spot); // want server-rpc-unvalidated notice

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastPuff(FVector Spot);
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastNod(AActor* Elder);
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastTaunt(UAnimMontage* Gesture);
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastVolley(FVector AimPoint);

	void Release(FVector Towards) { Fly(Towards); }
	void Fly(FVector Towards);
};

void ASlinger::ServerPuff_Implementation(FVector Spot) { MulticastPuff(Spot); }
void ASlinger::MulticastPuff_Implementation(FVector Spot) { UGameplayStatics::SpawnEmitterAtLocation(this, Dust, Spot); }
void ASlinger::ServerNod_Implementation(AActor* Elder) { MulticastNod(Elder); }
void ASlinger::MulticastNod_Implementation(AActor* Elder) { PlayAnimMontage(Bow); }
void ASlinger::ServerTaunt_Implementation(UAnimMontage* Gesture) { MulticastTaunt(Gesture); }
void ASlinger::MulticastTaunt_Implementation(UAnimMontage* Gesture) { PlayAnimMontage(Gesture); }
void ASlinger::ServerLoose_Implementation(FVector AimPoint) { Release(AimPoint); }
void ASlinger::ServerVolley_Implementation(FVector AimPoint) { MulticastVolley(AimPoint); }
void ASlinger::MulticastVolley_Implementation(FVector AimPoint) { Release(AimPoint); }

void ASlinger::ServerMark_Implementation(FVector Spot)
{
	if (GetNetMode() != NM_DedicatedServer)
	{
		GetWorld()->SpawnActor<AActor>(MarkerClass, Spot, FRotator::ZeroRotator);
	}
}

void ASlinger::Fly(FVector Towards)
{
	FHitResult Hit;
	GetWorld()->LineTraceSingleByChannel(Hit, GetActorLocation(), Towards, ECC_Pawn);
	UGameplayStatics::ApplyDamage(Hit.GetActor(), 10.f, GetController(), this, nullptr);
}
