UCLASS()
class AEasel : public AActor
{
	GENERATED_BODY()

protected:
	AEasel() { bReplicates = true; }

	void BeginPlay() override
	{
		Painter = nullptr; // want unguarded-replicated-write notice
		FindPainter();
	}

	void FindPainter()
	{
		if (!Painter) { Painter = GetOwner(); }
	}

	UPROPERTY(Replicated)
	AActor* Painter;

	UPROPERTY(Replicated)
	int32 Strokes;
};

void AEasel::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AEasel, Painter);
	DOREPLIFETIME(AEasel, Strokes);
}

UCLASS()
class APracticeEasel : public AEasel
{
	GENERATED_BODY()

	APracticeEasel() { bReplicates = false; }

	void Tick(float Seconds) override
	{
		++Strokes; // want unguarded-replicated-write notice
	}
};
