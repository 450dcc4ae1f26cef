UCLASS()
class UPegboard : public UActorComponent
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable)
	void SharePegs()
	{
		for (UPeg* Peg : Pegs) { AddReplicatedSubObject(Peg); } // want missing-removal notice
	}

	UFUNCTION(BlueprintCallable)
	void ShareTools()
	{
		for (UTool* Tool : Tools) { AddReplicatedSubObject(Tool); } // want missing-removal warning
	}

	void Lend(UTool* Tool) { Tools.Remove(Tool); }

	TArray<UPeg*> Pegs;
	TArray<UTool*> Tools;
};
