UCLASS()
class UMillLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()
public:
	static bool RunsTheMill(const UObject* Context) { return Context->GetWorld()->GetNetMode() != NM_Client; }
};

#define MILL_HELPERS() bool RunsTheMill() { return UMillLibrary::RunsTheMill(this); }

UCLASS()
class AMiller : public APawn
{
	GENERATED_BODY()

	MILL_HELPERS()

	UPROPERTY(Replicated) float Flour;

	void Tick(float DeltaSeconds) override
	{
		if (!RunsTheMill()) { return; }
		Flour += DeltaSeconds;
	}
};
