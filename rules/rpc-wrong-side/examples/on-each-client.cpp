UCLASS()
class ASemaphore : public APawn
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Reliable)
	void MulticastSignal();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastCreak();

	// Every client hears it, and only a host does not.
	UFUNCTION()
	void OnRep_Raised() { MulticastCreak(); } // want rpc-wrong-side warning

	UPROPERTY(ReplicatedUsing = OnRep_Raised)
	bool bRaised;
};

void ASemaphore::MulticastSignal_Implementation()
{
	if (!HasAuthority())
	{
		MulticastCreak(); // want rpc-wrong-side notice
	}
}

void ASemaphore::MulticastCreak_Implementation() { UGameplayStatics::PlaySound2D(this, Creak); }
