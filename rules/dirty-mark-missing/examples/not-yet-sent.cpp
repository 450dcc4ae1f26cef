USTRUCT()
struct FLabel
{
	GENERATED_BODY()

	// A const method's cache is not sent.
	int32 Width() const
	{
		KnownWidth = Text.Len();
		return KnownWidth;
	}

	UPROPERTY()
	FString Text;

	mutable int32 KnownWidth;
};

UCLASS()
class UCask : public UObject
{
	GENERATED_BODY()

public:
	void Fill(int32 Amount) { Pints = Amount; } // want dirty-mark-missing notice
	void Draw() { --Pints; } // want dirty-mark-missing warning
	void InitFromSave(int32 Amount) { Pints = Amount; } // want dirty-mark-missing notice
	int32 Measure() { return Label.Width(); }

	UPROPERTY(Replicated)
	int32 Pints;

	UPROPERTY(Replicated)
	FLabel Label;
};

void UCask::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	FDoRepLifetimeParams Params;
	Params.bIsPushBased = true;
	DOREPLIFETIME_WITH_PARAMS_FAST(UCask, Pints, Params);
	DOREPLIFETIME_WITH_PARAMS_FAST(UCask, Label, Params);
}

void ATavernGameMode::Deliver()
{
	UCask* Cask = NewObject<UCask>(Cellar);
	Cask->Fill(72);
}

void ATavernGameMode::Serve(UCask* Cask)
{
	Cask->InitFromSave(12);
	Cask->Draw();
	Cask->Measure();
}
