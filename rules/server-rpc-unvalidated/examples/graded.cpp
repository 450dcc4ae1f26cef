USTRUCT()
struct FCargoOrder
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Crates;
	UPROPERTY()
	bool bUrgent;
};

UCLASS()
class ABarge : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerLoad(const FCargoOrder& Order); // want server-rpc-unvalidated error
	UFUNCTION(Remote, Reliable)
	void PickBerth(int32 Berth); // want server-rpc-unvalidated error
	UFUNCTION(server, reliable)
	void ServerLaunch(TSubclassOf<AActor> BoatClass); // want server-rpc-unvalidated error
	UFUNCTION(Server, Unreliable)
	void ServerHoot(float Volume); // want server-rpc-unvalidated notice
	UFUNCTION(Server, Reliable)
	void ServerFlag(int32 Pattern); // want server-rpc-unvalidated notice
	UFUNCTION(Server, Reliable)
	void ServerMoor(); // want server-rpc-unvalidated notice
	UFUNCTION(Server, Reliable)
	void ServerRig(bool bRaised, ESail NewSail, FGameplayTag NewTrim, FRotator NewView); // want server-rpc-unvalidated notice
	UFUNCTION(Server, Reliable)
	void ServerSelect(int32 Berth); // want server-rpc-unvalidated notice
	UFUNCTION(Server, Reliable)
	void ServerPing(float SentAt); // want server-rpc-unvalidated notice

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastHoot(float Volume);
	UFUNCTION(Client, Unreliable)
	void ClientPong(float SentAt);
	UFUNCTION(BlueprintImplementableEvent)
	void OnFlag(int32 Pattern);
	UFUNCTION(BlueprintNativeEvent)
	void ServerStock(int32 Count);

	void Stow(int32 Count) { Cargo += Count; }

	int32 Cargo;
	int32 Selected;
	bool bSailUp;
	ESail Sail;
	FGameplayTag Trim;
	FRotator View;
	TArray<int32> Berths;
};

void ABarge::ServerLoad_Implementation(const FCargoOrder& Order)
{
	if (!bSailUp)
	{
		const int32 Total = Order.Crates * 2;
		Stow(Total);
	}
}

void ABarge::PickBerth_Implementation(int32 Berth) { Selected = Berths[Berth]; }
void ABarge::ServerLaunch_Implementation(TSubclassOf<AActor> BoatClass) { GetWorld()->SpawnActor<AActor>(BoatClass); }
void ABarge::ServerHoot_Implementation(float Volume) { MulticastHoot(Volume); }
void ABarge::ServerFlag_Implementation(int32 Pattern) { OnFlag(Pattern); }
void ABarge::ServerMoor_Implementation() { bSailUp = false; }

void ABarge::ServerRig_Implementation(bool bRaised, ESail NewSail, FGameplayTag NewTrim, FRotator NewView)
{
	bSailUp = bRaised;
	Sail = NewSail;
	Trim = NewTrim;
	View = NewView;
}

void ABarge::ServerSelect_Implementation(int32 Berth)
{
	if (Berths.IsValidIndex(Berth))
	{
		Selected = Berth;
	}
}

void ABarge::ServerPing_Implementation(float SentAt) { ClientPong(SentAt); }
void ABarge::MulticastHoot_Implementation(float Volume) {}
void ABarge::ClientPong_Implementation(float SentAt) {}
void ABarge::ServerStock_Implementation(int32 Count) { Cargo = Count; }
