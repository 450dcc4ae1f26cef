UCLASS()
class AForge : public APawn
{
	GENERATED_BODY()

	UFUNCTION(BlueprintCallable, server,
		unreliable, Category = "Server, Reliable")
	void ServerPump(float Force); // want validate-never-called error fix

	UFUNCTION(Server, Reliable)
	void ServerQuench(); // want validate-never-called notice

	// An empty validator does not soften the grade of an unchecked argument.
	UFUNCTION(Server, Reliable)
	void ServerStoke(float Coal); // want server-rpc-unvalidated error

	UFUNCTION(Server, Reliable)
	void ServerStrike(); // want validate-never-called warning

	UFUNCTION(Server, Reliable)
	void ServerTemper(float Degrees); // want server-rpc-unvalidated notice

	UFUNCTION(Client, Reliable)
	void ClientGlow(float Amount);

	float Heat;
	float Stamina;
};

bool AForge::ServerPump_Validate(float Force) { return FMath::Abs(Force) <= 1.f; }
void AForge::ServerPump_Implementation(float Force) { Heat += Force; }

bool AForge::ServerQuench_Validate() { return true; }
void AForge::ServerQuench_Implementation() { Heat = 0.f; }

bool AForge::ServerStoke_Validate(float Coal) { return true; }
void AForge::ServerStoke_Implementation(float Coal) { Heat += Coal; }

bool AForge::ServerStrike_Validate() { return Stamina > 0.f; }
void AForge::ServerStrike_Implementation() { Stamina -= 1.f; }

bool AForge::ServerTemper_Validate(float Degrees) { return Degrees >= 0.f && Degrees < 900.f; }
void AForge::ServerTemper_Implementation(float Degrees)
{
	if (ServerTemper_Validate(Degrees)) Heat = Degrees;
}

bool AForge::ClientGlow_Validate(float Amount) { return Amount > 0.f; }
void AForge::ClientGlow_Implementation(float Amount) {}
