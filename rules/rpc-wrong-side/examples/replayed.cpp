UCLASS()
class ABeacon : public AActor
{
	GENERATED_BODY()

	UPROPERTY(ReplicatedUsing = OnRep_Hue)
	FColor Hue;

	UFUNCTION()
	void OnRep_Hue();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastRepaint();
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastChime();
	UFUNCTION(Client, Reliable)
	void ClientShowHue();
};

void ABeacon::BeginPlay()
{
	if (HasAuthority()) MulticastRepaint();
	if (HasAuthority()) ClientShowHue();
}

void ABeacon::OnRep_Hue()
{
	MulticastRepaint(); // want rpc-wrong-side notice
	ClientShowHue(); // want rpc-wrong-side notice
	MulticastChime(); // want rpc-wrong-side warning
}

void ABeacon::MulticastRepaint_Implementation() {}
void ABeacon::MulticastChime_Implementation() {}
void ABeacon::ClientShowHue_Implementation() {}
