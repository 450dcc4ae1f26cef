UCLASS()
class UNamePlate : public UUserWidget // want replication-not-enabled warning
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerRename(int32 NewTitle); // want server-rpc-unvalidated notice

	int32 Title;
};

void UNamePlate::ServerRename_Implementation(int32 NewTitle)
{
	Title = NewTitle;
}
