UCLASS()
class AGeyser : public AActor
{
	GENERATED_BODY()

	void Erupt();

	UFUNCTION(Server, Reliable)
	void ServerSetPressure(float NewPressure); // want server-rpc-unvalidated warning

	UFUNCTION(Server, Reliable)
	void ServerSetHeat(float NewHeat); // want server-rpc-unvalidated warning

	float Pressure;
	float Heat;
};

void AGeyser::Erupt()
{
	if (HasAuthority())
	{
		ServerSetPressure(0.f);
	}
}

void AGeyser::ServerSetPressure_Implementation(float NewPressure)
{
	Pressure += NewPressure;
}

void AGeyser::ServerSetHeat_Implementation(float NewHeat)
{
	Heat += NewHeat;
}
