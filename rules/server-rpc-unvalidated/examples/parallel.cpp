UCLASS()
class ARinger : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerRing(int32 Bell); // want server-rpc-unvalidated notice

	UFUNCTION(Server, Reliable)
	void ServerOil(int32 Bell); // want server-rpc-unvalidated warning

	void Hang();

	TArray<FName> Bells;
	TArray<int32> Tolls;
	TArray<int32> Oilings;
};

void ARinger::Hang()
{
	Tolls.Init(0, Bells.Num());
}

void ARinger::ServerRing_Implementation(int32 Bell)
{
	if (Bells.IsValidIndex(Bell)) Tolls[Bell]++;
}

void ARinger::ServerOil_Implementation(int32 Bell)
{
	if (Bells.IsValidIndex(Bell)) Oilings[Bell]++;
}
