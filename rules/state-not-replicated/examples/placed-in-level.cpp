UCLASS()
class ASignpost : public AActor
{
	GENERATED_BODY()

	void Turn()
	{
		if (HasAuthority()) { Bearing += 90.f; }
	}

	virtual void Tick(float DeltaSeconds) override { Arrow->SetRelativeRotation(FRotator(0.f, Bearing, 0.f)); }

	UPROPERTY(EditInstanceOnly)
	float Bearing; // want state-not-replicated notice
};
