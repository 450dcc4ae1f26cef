UCLASS()
class AKiln : public APawn
{
	GENERATED_BODY()

	void Eject(AActor* Pot)
	{
		FTimerHandle Cooling;
		GetWorldTimerManager().SetTimer(Cooling, [this, Pot] { Pot->Destroy(); }, 4.f, false); // want missing-removal warning
	}

	void Count(TSharedRef<FTally> Tally)
	{
		FTimerHandle Counting;
		GetWorldTimerManager().SetTimer(Counting, [this, Tally] { Tally->Bump(); }, 4.f, false);
	}

	void Vent()
	{
		float Wait = 0.f;
		FTimerHandle Venting;
		if (Wait > 0.f) { GetWorldTimerManager().SetTimer(Venting, [this] { Open(); }, 4.f, false); }
	}

	void Stoke()
	{
		float Wait = 0.f;
		ReadWait(Wait);
		FTimerHandle Stoking;
		if (Wait > 0.f) { GetWorldTimerManager().SetTimer(Stoking, [this] { Open(); }, 4.f, false); } // want missing-removal warning
	}
};
