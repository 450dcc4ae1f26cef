#define TRUST_CLIENTS true
static constexpr bool bSkipChecks = true;

UCLASS()
class AMill : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable, WithValidation)
	void ServerByHelper(int32 Sacks);
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerByLocal(int32 Sacks);
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerByConstant(int32 Sacks);
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerByMacro(int32 Sacks);
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerOnlyLogs(int32 Sacks);
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerOnlyInDevelopment(int32 Sacks);

	bool Accepts(int32 Sacks) const { return true; }
	int32 Flour;
};

bool AMill::ServerByHelper_Validate(int32 Sacks) { return Accepts(Sacks); } // want validate-always-true error
void AMill::ServerByHelper_Implementation(int32 Sacks) { Flour += Sacks; }

bool AMill::ServerByLocal_Validate(int32 Sacks) // want validate-always-true error
{
	bool bIsFine = true;
	return bIsFine;
}
void AMill::ServerByLocal_Implementation(int32 Sacks) { Flour += Sacks; }

bool AMill::ServerByConstant_Validate(int32 Sacks) { return bSkipChecks || Sacks < 9; } // want validate-always-true error
void AMill::ServerByConstant_Implementation(int32 Sacks) { Flour += Sacks; }

bool AMill::ServerByMacro_Validate(int32 Sacks) { return TRUST_CLIENTS; } // want validate-always-true error
void AMill::ServerByMacro_Implementation(int32 Sacks) { Flour += Sacks; }

bool AMill::ServerOnlyLogs_Validate(int32 Sacks) // want validate-always-true error
{
	if (Sacks > 9)
	{
		UE_LOG(LogTemp, Warning, TEXT("Odd count"));
		// return false;
	}
	return true;
}
void AMill::ServerOnlyLogs_Implementation(int32 Sacks) { Flour += Sacks; }

bool AMill::ServerOnlyInDevelopment_Validate(int32 Sacks) // want validate-always-true error
{
#if !UE_BUILD_SHIPPING
	if (Sacks < 0 || Sacks > 9) return false;
#endif
	return true;
}
void AMill::ServerOnlyInDevelopment_Implementation(int32 Sacks) { Flour += Sacks; }
