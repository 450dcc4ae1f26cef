UCLASS()
class AWell : public AActor
{
	GENERATED_BODY()

	void NotifyActorBeginOverlap(AActor* Other) override
	{
		if (Cast<APawn>(Other)) { Prompt->SetVisibility(true); } // want presentation-on-wrong-machine warning
	}

	void NotifyActorEndOverlap(AActor* Other) override
	{
		if (Other == UGameplayStatics::GetPlayerPawn(this, 0)) { Prompt->SetVisibility(false); }
	}

	UWidgetComponent* Prompt;
};

UCLASS()
class AStall : public AActor
{
	GENERATED_BODY()

	void NotifyActorBeginOverlap(AActor* Other) override
	{
		APawn* Shopper = Cast<APawn>(Other);
		if (Shopper && Shopper->IsLocallyControlled()) { bBrowsing = true; }
	}

	void NotifyActorEndOverlap(AActor* Other) override
	{
		bBrowsing = false; // want presentation-on-wrong-machine warning
	}

	bool bBrowsing;
};
