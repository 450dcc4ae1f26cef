UCLASS()
class ASlinger : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerFace(FVector Spot); // want server-rpc-unvalidated notice

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastFace(FVector Spot);

	UFUNCTION(Server, Reliable)
	void ServerPuff(FVector Spot); // want server-rpc-unvalidated warning

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastPuff(FVector Spot);

	UFUNCTION(Server, Reliable)
	void ServerSetScanInterval(float Interval); // want server-rpc-unvalidated notice

	UFUNCTION(Server, Reliable)
	void ServerSetThrowInterval(float Interval); // want server-rpc-unvalidated error

	UFUNCTION(Server, Reliable)
	void ServerMakePebble(UObject* Pouch); // want server-rpc-unvalidated notice

	float ScanInterval;
	float ThrowInterval;
	UObject* Pebble;
};

void ASlinger::ServerFace_Implementation(FVector Spot)
{
	MulticastFace(Spot);
}

void ASlinger::MulticastFace_Implementation(FVector Spot)
{
	SetActorRotation((Spot - GetActorLocation()).Rotation());
}

void ASlinger::ServerPuff_Implementation(FVector Spot)
{
	MulticastPuff(Spot);
}

void ASlinger::MulticastPuff_Implementation(FVector Spot)
{
	UGameplayStatics::SpawnEmitterAtLocation(this, Dust, Spot, (Spot - GetActorLocation()).Rotation());
}

void ASlinger::ServerSetScanInterval_Implementation(float Interval)
{
	ScanInterval = FMath::Max(0.25f, Interval);
}

void ASlinger::ServerSetThrowInterval_Implementation(float Interval)
{
	ThrowInterval = FMath::Max(0.f, Interval);
}

void ASlinger::ServerMakePebble_Implementation(UObject* Pouch)
{
	Pebble = NewObject<UPebble>(Pouch);
}
