// A widget's member is a plain one, whatever it is marked.
UCLASS()
class UCrateLabel : public UUserWidget
{
	GENERATED_BODY()

	UPROPERTY(Replicated, BlueprintReadOnly) int32 Shown;

	void NativeTick(const FGeometry& Geometry, float DeltaTime) override { ++Shown; }
};

UCLASS()
class APicker : public APawn
{
	GENERATED_BODY()

	UPROPERTY(Replicated) float Thirst;
	UPROPERTY(Replicated) float Hunger;

	void Tick(float DeltaSeconds) override
	{
		Sweat(DeltaSeconds);
		Starve(DeltaSeconds);
	}

	// This engine sends only what is registered.
	void Sweat(float DeltaSeconds) { Thirst += DeltaSeconds; }

	void Starve(float DeltaSeconds)
	{
		Hunger += DeltaSeconds; // want unguarded-replicated-write warning
	}
};

void APicker::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	DOREPLIFETIME(APicker, Hunger);
}
