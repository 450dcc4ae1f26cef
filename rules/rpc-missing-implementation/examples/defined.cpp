#define EMPTY_RPC(Class, Name) void Class::Name##_Implementation() {}

UCLASS()
class ADiver : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerSurface();

	void ServerSurface_Implementation() {}

	UFUNCTION(Server, Reliable)
	void ServerDive();

	virtual void ServerDive_Implementation() PURE_VIRTUAL(ADiver::ServerDive_Implementation, );

	UFUNCTION(Client = "WaveLocally", Reliable)
	void ClientWave();

	UFUNCTION(Server, Reliable)
	void ServerRest();

	UFUNCTION(Server, Reliable)
	void ServerStow(const TArray<int32>& Ids);

	void ServerStow(const TArray<AActor*>& Finds) {}

#if WITH_EDITOR
	UFUNCTION(Server, Reliable)
	void ServerInspect();
#endif
};

void ADiver::WaveLocally()
{
}

void ADiver::ServerStow_Implementation(const TArray<int32>& Ids)
{
}

#if WITH_EDITOR
void ADiver::ServerInspect_Implementation()
{
}
#endif

EMPTY_RPC(ADiver, ServerRest)

class ISignalling
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerSignal();
};
