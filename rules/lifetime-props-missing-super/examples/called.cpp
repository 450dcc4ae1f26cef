#define INHERIT_LIST() Super::GetLifetimeReplicatedProps(OutLifetimeProps)

UCLASS()
class AVessel : public APawn
{
	GENERATED_BODY()
};

void AVessel::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	APawn::GetLifetimeReplicatedProps(OutLifetimeProps);
}

UCLASS()
class ASailboat : public AVessel
{
	GENERATED_BODY()
};

UCLASS()
class AYacht : public ASailboat
{
	GENERATED_BODY()
};

void AYacht::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	AVessel::GetLifetimeReplicatedProps(OutLifetimeProps);
}

UCLASS()
class ATug : public AVessel
{
	GENERATED_BODY()
};

void ATug::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	INHERIT_LIST();
}

UCLASS()
class ARaft : public AVessel
{
	GENERATED_BODY()

	void ListInherited(TArray<FLifetimeProperty>& OutLifetimeProps) const
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	}
};

void ARaft::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	ListInherited(OutLifetimeProps);
}
