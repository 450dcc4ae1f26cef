UCLASS()
class ATide : public AActor
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Reliable)
	void MulticastLevel(float NewLevel);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastSilt(float More);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastSeason(int32 NewSeason);

	void BeginPlay() override
	{
		GetWorldTimerManager().SetTimer(Often, this, &ATide::Share, 1.f, true);
		GetWorldTimerManager().SetTimer(Seldom, this, &ATide::Turn, 300.f, true);
	}

	void Share()
	{
		MulticastLevel(Measure());
		MulticastSilt(1.f);
	}

	void Turn() { MulticastSeason(Season + 1); }

	UPROPERTY(BlueprintReadOnly)
	float Level;
	UPROPERTY(BlueprintReadOnly)
	float Silt;
	UPROPERTY(BlueprintReadOnly)
	int32 Season;
};

void ATide::MulticastLevel_Implementation(float NewLevel) { Level = NewLevel; } // want multicast-for-state notice
void ATide::MulticastSilt_Implementation(float More) { Silt += More; } // want multicast-for-state warning
void ATide::MulticastSeason_Implementation(int32 NewSeason) { Season = NewSeason; } // want multicast-for-state warning
