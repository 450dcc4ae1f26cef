UCLASS()
class AVane : public AActor
{
	GENERATED_BODY()

public:
	void Sample(float Wind)
	{
		Heading = Wind; // want dirty-mark-missing notice
	}

	void Tick(float Seconds) override
	{
		Waited += Seconds;
		if (Waited < 1.f) { return; }
		Waited = 0.f;
		MARK_PROPERTY_DIRTY_FROM_NAME(AVane, Heading, this);
	}

	float Waited;

	UPROPERTY(Replicated)
	float Heading;
};

void AVane::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	FDoRepLifetimeParams Params;
	Params.bIsPushBased = true;
	DOREPLIFETIME_WITH_PARAMS_FAST(AVane, Heading, Params);
}
