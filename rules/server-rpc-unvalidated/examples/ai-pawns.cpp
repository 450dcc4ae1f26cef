UCLASS()
class UHowlComponent : public UActorComponent
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerSetPitch(float Loudness); // want server-rpc-unvalidated warning

	float Carry;
};

void UHowlComponent::ServerSetPitch_Implementation(float Loudness)
{
	Carry += Loudness;
}

// It is made for an AI, and binds no input.
UCLASS()
class AJackal : public APawn
{
	GENERATED_BODY()

	AJackal()
	{
		AutoPossessAI = EAutoPossessAI::Spawned;
		Howl = CreateDefaultSubobject<UHowlComponent>(TEXT("Howl"));
	}

	UFUNCTION(Server, Reliable)
	void ServerFeed(int32 Meat); // want server-rpc-unvalidated warning

	UHowlComponent* Howl;
	int32 Belly;
};

void AJackal::ServerFeed_Implementation(int32 Meat)
{
	Belly += Meat;
}

// A player rides a subclass.
UCLASS()
class ACamel : public APawn
{
	GENERATED_BODY()

	ACamel() { AutoPossessAI = EAutoPossessAI::Spawned; }

	UFUNCTION(Server, Reliable)
	void ServerDrink(int32 Water); // want server-rpc-unvalidated error

	int32 Hump;
};

void ACamel::ServerDrink_Implementation(int32 Water)
{
	Hump += Water;
}

UCLASS()
class ASaddledCamel : public ACamel
{
	GENERATED_BODY()

	void SetupPlayerInputComponent(UInputComponent* Input) override
	{
		Input->BindAction("Kneel", IE_Pressed, this, &ASaddledCamel::Kneel);
	}
};

UCLASS()
class ADrover : public APawn
{
	GENERATED_BODY()

	ADrover() { AutoPossessAI = EAutoPossessAI::Disabled; }

	UFUNCTION(Server, Reliable)
	void ServerEarn(int32 Wage); // want server-rpc-unvalidated error

	int32 Purse;
};

void ADrover::ServerEarn_Implementation(int32 Wage)
{
	Purse += Wage;
}

// Nothing routes a plain object's RPC, so it is a local call.
UCLASS()
class UWaterskin : public UObject
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerFill(int32 Water); // want server-rpc-unvalidated notice

	int32 Level;
};

void UWaterskin::ServerFill_Implementation(int32 Water)
{
	Level = Water;
}

UCLASS()
class USaddlebag : public UObject
{
	GENERATED_BODY()

	int32 GetFunctionCallspace(UFunction* Function, FFrame* Stack) override;

	UFUNCTION(Server, Reliable)
	void ServerPack(int32 Dates); // want server-rpc-unvalidated error

	int32 Load;
};

void USaddlebag::ServerPack_Implementation(int32 Dates)
{
	Load += Dates;
}
