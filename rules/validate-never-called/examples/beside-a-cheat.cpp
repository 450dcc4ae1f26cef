UCLASS()
class AStuntDouble : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerCheatMend(); // want validate-never-called notice

	float Health;
};

bool AStuntDouble::ServerCheatMend_Validate() { return true; }
void AStuntDouble::ServerCheatMend_Implementation() { Health = 100.f; } // want cheat-in-shipping warning
