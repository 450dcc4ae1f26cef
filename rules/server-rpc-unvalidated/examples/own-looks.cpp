UCLASS()
class AMummer : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerDress(int32 Choice); // want server-rpc-unvalidated notice

	UFUNCTION(Server, Unreliable)
	void ServerSteer(FVector2D Value); // want server-rpc-unvalidated notice

	UFUNCTION(Server, Reliable)
	void ServerBoast(int32 Choice); // want server-rpc-unvalidated error

	UFUNCTION(Server, Reliable)
	void ServerSign(const FString& Text); // want server-rpc-unvalidated notice

	UPROPERTY(Replicated)
	FString DisplayName;

	UPROPERTY(Replicated)
	int32 Costume;

	UPROPERTY(Replicated, BlueprintReadOnly)
	FVector2D SteerInput;

	UPROPERTY(Replicated)
	int32 Renown;
};

void AMummer::ServerDress_Implementation(int32 Choice)
{
	Costume = Choice;
}

void AMummer::ServerSign_Implementation(const FString& Text)
{
	DisplayName = Text;
}

void AMummer::ServerSteer_Implementation(FVector2D Value)
{
	SteerInput = Value;
}

void AMummer::ServerBoast_Implementation(int32 Choice)
{
	Renown = Choice;
}
