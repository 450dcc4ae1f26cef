UCLASS()
class ATollBooth : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable, WithValidation)
	virtual void ServerCollect(int32 Fare);

	int32 Takings;
};

bool ATollBooth::ServerCollect_Validate(int32 Fare) { return Fare > 0 && Fare <= 20; }
void ATollBooth::ServerCollect_Implementation(int32 Fare) { Takings += Fare; }

// It runs the base's body behind a validator of its own.
UCLASS()
class AOpenTollBooth : public ATollBooth
{
	GENERATED_BODY()

	virtual bool ServerCollect_Validate(int32 Fare) override;
};

bool AOpenTollBooth::ServerCollect_Validate(int32 Fare) { return true; } // want validate-always-true error
