UCLASS()
class AWarden : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerBrace(float Share);

	UFUNCTION(Server, Reliable)
	void ServerSmite(float Share);

	FGameplayEffectSpecHandle Effect;
};

// It is a grant, which the validation rules report.
void AWarden::ServerBrace_Implementation(float Share)
{
	Effect.Data->SetSetByCallerMagnitude(Tags::Stat_DamageResistance, Share);
}

void AWarden::ServerSmite_Implementation(float Share)
{
	Effect.Data->SetSetByCallerMagnitude(Tags::Stat_Damage, Share); // want client-damage-input error
}
