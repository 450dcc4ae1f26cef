UCLASS()
class UPlot : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class USeed : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class AEstate : public AGameStateBase
{
	GENERATED_BODY()

	void Survey()
	{
		UPlot* Plot = NewObject<UPlot>(this);
		Plot->ReplicateSubobject(Channel, Bunch, RepFlags);
	}
};

UCLASS()
class APlanter : public APlayerState
{
	GENERATED_BODY()

	void Pick()
	{
		USeed* Seed = NewObject<USeed>(this);
		AddReplicatedSubObject(Seed);
	}
};

UCLASS()
class ASignpost : public AActor
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	UPlot* Plot;
};

UCLASS()
class ASack : public AActor
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	USeed* Seed; // want subobject-not-replicated warning
};
