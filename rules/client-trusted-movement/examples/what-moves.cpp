UCLASS()
class AJuggler : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerLeap(FVector Spot);
	UFUNCTION(Server, Reliable)
	void ServerPutDown(FVector Spot);
	UFUNCTION(Server, Unreliable)
	void ServerReach(FVector Spot);
	UFUNCTION(Server, Unreliable)
	void ServerTumble(FVector Spot);

	void FollowFall();

	AActor* Club;
	UMotionControllerComponent* LeftHand;
	FVector Hips;
};

void AJuggler::ServerLeap_Implementation(FVector Spot)
{
	SetActorLocation(Spot); // want client-trusted-movement error
}

void AJuggler::ServerPutDown_Implementation(FVector Spot)
{
	Club->SetActorLocation(Spot); // want client-trusted-movement warning
}

void AJuggler::ServerReach_Implementation(FVector Spot)
{
	LeftHand->SetRelativeLocation(Spot); // want client-trusted-movement notice
}

void AJuggler::ServerTumble_Implementation(FVector Spot)
{
	Hips = Spot; // want client-trusted-movement warning
}

void AJuggler::FollowFall()
{
	if (IsLocallyControlled())
	{
		Hips = GetMesh()->GetSocketLocation(TEXT("hips"));
		ServerTumble(Hips);
	}
	FHitResult Floor;
	GetWorld()->LineTraceSingleByChannel(Floor, Hips, FVector(Hips.X, Hips.Y, Hips.Z - 90.f), ECC_Visibility);
	SetActorLocation(Hips);
}
