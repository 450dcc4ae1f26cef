UCLASS()
class UOrchardLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	static UPriceList* GetPrices(const UObject* Context)
	{
		AOrchardMode* Mode = Cast<AOrchardMode>(UGameplayStatics::GetGameMode(Context));
		if (!Mode) { return nullptr; }
		return Mode->Prices;
	}
};

UCLASS()
class AFruitStall : public AActor
{
	GENERATED_BODY()

	void BeginPlay()
	{
		Price = UOrchardLibrary::GetPrices(this)->Apples; // want game-mode-on-client warning
	}

	void Tick(float DeltaSeconds)
	{
		if (UPriceList* Prices = UOrchardLibrary::GetPrices(this)) { Price = Prices->Apples; }
	}
};
