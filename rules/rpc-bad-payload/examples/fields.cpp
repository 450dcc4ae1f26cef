USTRUCT()
struct FPostcard
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Picture = 0;

	int32 Stamp = 0;
};

UCLASS()
class ATourist : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Client, Reliable)
	void ClientRead(const FPostcard& Card); // want rpc-bad-payload warning

	UFUNCTION(Client, Reliable)
	void ClientFile(const FPostcard& Card); // want rpc-bad-payload warning

	UFUNCTION(Client, Reliable)
	void ClientAdmire(const FPostcard& Card);

	void File(const FPostcard& Filed) { Show(Filed.Stamp); }
};

void ATourist::ClientRead_Implementation(const FPostcard& Card) { Show(Card.Stamp); }
void ATourist::ClientFile_Implementation(const FPostcard& Card) { File(Card); }
void ATourist::ClientAdmire_Implementation(const FPostcard& Card) { Show(Card.Picture); }
