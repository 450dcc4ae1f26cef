UCLASS()
class UBulb : public UObject
{
	GENERATED_BODY()

	bool IsSupportedForNetworking() const override { return true; }
};

UCLASS()
class UBedComponent : public UActorComponent
{
	GENERATED_BODY()

	void Plant()
	{
		UBulb* Bulb = NewObject<UBulb>(GetOwner());
		AddReplicatedSubObject(Bulb); // want subobject-not-replicated warning
	}
};

// It points at what the bed sends.
UCLASS()
class UTrowelComponent : public UActorComponent
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	TArray<TObjectPtr<UBulb>> Favourites;
};

USTRUCT()
struct FPot
{
	GENERATED_BODY()

	UPROPERTY()
	UBulb* Bulb;
};

// Players who see the barrow may not see the bed.
UCLASS()
class ABarrow : public AActor
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	FPot Pot; // want subobject-not-replicated warning
};
