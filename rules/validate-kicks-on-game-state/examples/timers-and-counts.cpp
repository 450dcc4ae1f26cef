UCLASS()
class ATumbler : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable, WithValidation)
	void ServerFlip();
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerLeap();
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerCheer();

	FTimerHandle Rest;
	int32 CheersThisSecond;
};

bool ATumbler::ServerFlip_Validate() { return !GetWorldTimerManager().IsTimerActive(Rest); } // want validate-kicks-on-game-state
bool ATumbler::ServerLeap_Validate() { return !GetCharacterMovement()->IsFalling(); } // want validate-kicks-on-game-state
bool ATumbler::ServerCheer_Validate() { return CheersThisSecond < 5; } // want validate-kicks-on-game-state

void ATumbler::ServerFlip_Implementation() {}
void ATumbler::ServerLeap_Implementation() {}
void ATumbler::ServerCheer_Implementation() { CheersThisSecond++; }
