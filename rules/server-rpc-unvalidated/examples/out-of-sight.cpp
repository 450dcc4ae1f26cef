UCLASS()
class APedlar : public APawn
{
	GENERATED_BODY()

	// Blueprint takes it from here, and the call shows what is at stake.
	UFUNCTION(Server, Reliable)
	void ServerHaggle(int32 Price); // want server-rpc-unvalidated warning
	UFUNCTION(Server, Reliable)
	void ServerAskFor(FName Ware); // want server-rpc-unvalidated warning

	// Nothing shows who would lose by these.
	UFUNCTION(Server, Reliable)
	void ServerDoze(float Seconds); // want server-rpc-unvalidated notice
	UFUNCTION(Server, Reliable)
	void ServerWear(UStaticMesh* NewHat); // want server-rpc-unvalidated notice

	// It says which inventory is open, and puts nothing into one.
	UFUNCTION(Server, Reliable)
	void ServerBrowse(UActorComponent* Stall); // want server-rpc-unvalidated notice

	UFUNCTION(BlueprintImplementableEvent)
	void OnOffer(int32 Sum);
	UFUNCTION(BlueprintImplementableEvent)
	void GiveWare(FName Ware);

	void Wake() {}

	UPROPERTY(BlueprintReadOnly)
	UStaticMesh* Hat;
	UActorComponent* OpenInventory;
	FTimerHandle Nap;
};

void APedlar::ServerHaggle_Implementation(int32 Price) { OnOffer(Price); }
void APedlar::ServerAskFor_Implementation(FName Ware) { GiveWare(Ware); }
void APedlar::ServerDoze_Implementation(float Seconds) { GetWorldTimerManager().SetTimer(Nap, this, &APedlar::Wake, Seconds); }
void APedlar::ServerWear_Implementation(UStaticMesh* NewHat) { Hat = NewHat; }
void APedlar::ServerBrowse_Implementation(UActorComponent* Stall) { OpenInventory = Stall; }
