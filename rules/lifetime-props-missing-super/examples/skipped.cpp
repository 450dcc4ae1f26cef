UCLASS()
class AVessel : public APawn
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	float Hull;
};

void AVessel::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const // want lifetime-props-missing-super error fix
{
	DOREPLIFETIME(AVessel, Hull);
}

UCLASS()
class ATug : public AVessel
{
	GENERATED_BODY()
};

void ATug::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const // want lifetime-props-missing-super error
{
	APawn::GetLifetimeReplicatedProps(OutLifetimeProps);
}

UCLASS()
class ASwimmer : public ACharacter
{
	GENERATED_BODY()
};

void ASwimmer::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const // want lifetime-props-missing-super error
{
	AActor::GetLifetimeReplicatedProps(OutLifetimeProps);
}

UCLASS()
class ARaft : public AVessel
{
	GENERATED_BODY()
};

void ARaft::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& Props) const // want lifetime-props-missing-super error fix
{
}

UCLASS()
class ADinghy : public AVessel
{
	GENERATED_BODY()
};

void ADinghy::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const // want lifetime-props-missing-super error
{
	// Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	// DOREPLIFETIME(ADinghy, Oars);
}

UCLASS()
class AWreck : public AVessel
{
	GENERATED_BODY()
};

void AWreck::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const // want lifetime-props-missing-super warning
{
	// A wreck never moves, so the parent's state is left out.
}

UCLASS()
class AHulk : public AVessel
{
	GENERATED_BODY()
};

void AHulk::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const // want lifetime-props-missing-super warning
{
	// Too much traffic.
	// Super::GetLifetimeReplicatedProps(OutLifetimeProps);
}

UCLASS()
class UManifest : public UObject
{
	GENERATED_BODY()
};

void UManifest::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const // want lifetime-props-missing-super notice
{
}

void AHeaderElsewhere::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const // want lifetime-props-missing-super error fix
{
	DOREPLIFETIME(AHeaderElsewhere, Depth);
}
