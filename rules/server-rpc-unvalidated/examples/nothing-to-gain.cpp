UCLASS()
class ARegattaState : public AGameStateBase
{
	GENERATED_BODY()

	// No client can send it.
	UFUNCTION(Server, Reliable)
	void ServerSetWind(float Knots); // want server-rpc-unvalidated notice

	float Wind;
};

void ARegattaState::ServerSetWind_Implementation(float Knots)
{
	Wind = Knots;
}

UCLASS()
class ASailor : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Unreliable)
	void ServerWave(FName SectionName, float BlendInTime); // want server-rpc-unvalidated notice
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastWave(FName SectionName, float BlendInTime);
	UFUNCTION(Server, Unreliable)
	void ServerSalute(AActor* Admiral); // want server-rpc-unvalidated notice

	UAbilitySystemComponent* Abilities;
};

void ASailor::ServerWave_Implementation(FName SectionName, float BlendInTime)
{
	MulticastWave(SectionName, BlendInTime);
}

void ASailor::ServerSalute_Implementation(AActor* Admiral)
{
	FGameplayCueParameters Cue;
	Cue.Instigator = Admiral;
	Abilities->ExecuteGameplayCue(SaluteTag, Cue);
}
