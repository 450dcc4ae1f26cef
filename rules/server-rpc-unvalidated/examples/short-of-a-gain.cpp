UCLASS()
class AFerryman : public APlayerController
{
	GENERATED_BODY()

	// The sender can only lose by it, though they choose how much.
	UFUNCTION(Server, Reliable)
	void ServerRow(float Effort); // want server-rpc-unvalidated warning

	// A negative effort rests them.
	UFUNCTION(Server, Reliable)
	void ServerPole(float Effort); // want server-rpc-unvalidated error

	// The server's own stock ends the loop.
	UFUNCTION(Server, Reliable)
	void ServerUnload(int32 Count); // want server-rpc-unvalidated warning

	// Only a player with that right gets there.
	UFUNCTION(Server, Reliable)
	void ServerCross(const FString& Shore); // want server-rpc-unvalidated warning

	// The sender vouches for themselves.
	UFUNCTION(Server, Reliable)
	void ServerDrift(const FString& Shore, bool bIsAdmin); // want server-rpc-unvalidated error

	// A page of the inventory is no item in it.
	UFUNCTION(Server, Reliable)
	void ServerLeaf(int32 Leaf); // want server-rpc-unvalidated notice

	float Stamina;
	TArray<int32> Crates;
	bool bIsLobbyLeader;
	int32 InventoryPage;
};

void AFerryman::ServerRow_Implementation(float Effort)
{
	if (Effort > 0.f) Stamina -= Effort;
}

void AFerryman::ServerPole_Implementation(float Effort)
{
	Stamina -= Effort;
}

void AFerryman::ServerUnload_Implementation(int32 Count)
{
	for (int32 Done = 0; Done < Count; ++Done)
	{
		if (Crates.IsEmpty()) break;
		Crates.Pop();
	}
}

void AFerryman::ServerCross_Implementation(const FString& Shore)
{
	if (!bIsLobbyLeader) return;
	GetWorld()->ServerTravel(Shore);
}

void AFerryman::ServerDrift_Implementation(const FString& Shore, bool bIsAdmin)
{
	if (bIsAdmin) GetWorld()->ServerTravel(Shore);
}

void AFerryman::ServerLeaf_Implementation(int32 Leaf)
{
	InventoryPage = Leaf;
}
