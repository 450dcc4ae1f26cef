UCLASS()
class ASonar : public APawn
{
	GENERATED_BODY()
public:
	UPROPERTY(Replicated) float Range; // want property-not-registered warning
	UPROPERTY(Replicated) float Serial; // want property-not-registered notice
	UPROPERTY(Replicated, BlueprintReadWrite) float Pitch; // want property-not-registered warning
	UPROPERTY(Replicated) UAudioComponent* Speaker; // want property-not-registered warning

	void Tune(float NewRange) { Range = NewRange; }

	void Ping()
	{
		Speaker = NewObject<UAudioComponent>(this);
		Speaker->SetVolumeMultiplier(Range);
		Speaker->SetPitchMultiplier(Pitch);
	}
};
