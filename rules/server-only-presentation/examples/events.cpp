UCLASS()
class ASilo : public AActor
{
	GENERATED_BODY()

public:
	virtual float TakeDamage(float Amount, const FDamageEvent& Event, AController* By, AActor* Causer) override;
	void Spill(float Amount);
	void Dent(float Amount);
	void Shake();

	UPROPERTY(Replicated)
	float Grain;

	UPROPERTY(ReplicatedUsing = OnRep_Hull)
	float Hull;

	UPROPERTY(Replicated)
	int32 Tremors;

	UFUNCTION()
	void OnRep_Hull() { OnHullChanged.Broadcast(Hull); }

	FLevelEvent OnGrainChanged;
	FLevelEvent OnHullChanged;

	UPROPERTY(BlueprintAssignable)
	FLevelEvent OnTremorsChanged;
};

float ASilo::TakeDamage(float Amount, const FDamageEvent& Event, AController* By, AActor* Causer)
{
	Spill(Amount);
	Dent(Amount);
	Shake();
	return Amount;
}

void ASilo::Spill(float Amount)
{
	Grain -= Amount;
	OnGrainChanged.Broadcast(Grain); // want server-only-presentation warning
}

void ASilo::Dent(float Amount)
{
	Hull -= Amount;
	OnHullChanged.Broadcast(Hull);
}

void ASilo::Shake()
{
	Tremors++;
	OnTremorsChanged.Broadcast(Tremors); // want server-only-presentation notice
}

UCLASS()
class USiloGauge : public UUserWidget
{
	GENERATED_BODY()

	void Watch(ASilo* Silo)
	{
		Silo->OnGrainChanged.AddUObject(this, &USiloGauge::Redraw);
		Silo->OnHullChanged.AddUObject(this, &USiloGauge::Redraw);
	}
	void Redraw(float Level) { Bar->SetPercent(Level); }
};
