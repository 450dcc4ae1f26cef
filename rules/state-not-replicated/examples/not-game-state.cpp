UCLASS()
class AGong : public APawn
{
	GENERATED_BODY()

	void BeginPlay() override
	{
		if (!HasAuthority()) { return; }
		Struck.AddUniqueDynamic(this, &AGong::Count);
		bDebugRings = true;
	}

	void Tick(float Seconds) override
	{
		Struck.Broadcast();
		Gizmo->SetVisibility(bDebugRings);
	}

	void Count() {}

	FGongStruck Struck;
	bool bDebugRings; // want state-not-replicated notice
};
