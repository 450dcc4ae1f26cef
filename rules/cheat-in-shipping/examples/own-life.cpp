UCLASS()
class AStuntman : public APawn
{
	GENERATED_BODY()

	void Rehearse();

	UFUNCTION(Server, Reliable)
	void ServerDevDie();

	UFUNCTION(Server, Reliable)
	void ServerDevMend();

	float Health;
};

void AStuntman::Rehearse()
{
#if !UE_BUILD_SHIPPING
	ServerDevDie();
	ServerDevMend();
#endif
}

void AStuntman::ServerDevDie_Implementation() // want cheat-in-shipping notice
{
	Health = 0.f;
}

void AStuntman::ServerDevMend_Implementation() // want cheat-in-shipping error
{
	Health = 100.f;
}
