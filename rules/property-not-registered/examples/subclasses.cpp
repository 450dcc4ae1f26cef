UCLASS(Abstract)
class ACart : public APawn
{
	GENERATED_BODY()

public:
	UPROPERTY(Replicated)
	int32 Load; // want property-not-registered
	UPROPERTY(Replicated)
	int32 Wheels;
};

UCLASS()
class AHayCart : public ACart
{
	GENERATED_BODY()
};

UCLASS()
class ADogCart : public ACart
{
	GENERATED_BODY()
};

void AHayCart::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AHayCart, Load);
	DOREPLIFETIME(AHayCart, Wheels);
}

void ADogCart::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(ADogCart, Wheels);
}
