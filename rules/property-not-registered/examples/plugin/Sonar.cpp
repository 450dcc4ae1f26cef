UCLASS()
class ASonar : public APawn
{
	GENERATED_BODY()
public:
	UPROPERTY(Replicated) float Range; // want property-not-registered error
	UPROPERTY(Replicated) float Serial; // want property-not-registered warning
	UPROPERTY(Replicated) UAudioComponent* Speaker; // want property-not-registered warning

	void Ping()
	{
		Speaker = NewObject<UAudioComponent>(this);
		Speaker->SetVolumeMultiplier(Range);
	}
};
