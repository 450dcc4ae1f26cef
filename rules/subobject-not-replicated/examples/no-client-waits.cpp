UCLASS()
class UCharm : public UObject
{
	GENERATED_BODY()
public:
	bool IsSupportedForNetworking() const override { return true; }

	void HandTo(AActor* Holder) { Holder->AddReplicatedSubObject(this); }
};

UCLASS()
class UOmen : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class AShrine : public AActor
{
	GENERATED_BODY()

	AShrine()
	{
		bReplicates = true;
		bReplicateUsingRegisteredSubObjectList = true;
	}

	void Bless()
	{
		if (!HasAuthority()) { return; }
		Charm = NewObject<UCharm>(this);
		Charm->HandTo(this);
	}

	UPROPERTY(Replicated)
	UCharm* Charm;
};

UCLASS()
class AOracle : public AActor
{
	GENERATED_BODY()

	AOracle() { bReplicates = true; }

	void BeginPlay() override { Omen = NewObject<UOmen>(this); }

	UPROPERTY(Replicated)
	UOmen* Omen; // want subobject-not-replicated notice
};
