UCLASS()
class AWinch : public AActor
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Reliable)
	void MulticastClunk();

	void Wind();
	void Halt();

	FTimerHandle WindTimer;
	AActor* Load;
};

void AWinch::BeginPlay()
{
	GetWorldTimerManager().SetTimer(WindTimer, this, &AWinch::Wind, 0.02f, true);
}

void AWinch::Wind()
{
	if (Load->IsHidden()) { Halt(); }
}

void AWinch::Halt()
{
	if (GetWorldTimerManager().IsTimerActive(WindTimer))
	{
		GetWorldTimerManager().ClearTimer(WindTimer);
	}
	MulticastClunk();
}

void AWinch::MulticastClunk_Implementation() {}
