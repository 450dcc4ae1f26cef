UCLASS()
class ASmith : public ACharacter
{
	GENERATED_BODY()

	UPROPERTY(ReplicatedUsing = OnRep_Hammer)
	ATool* Hammer; // want notify-reads-new-as-old warning

	UPROPERTY(ReplicatedUsing = OnRep_Tongs)
	ATool* Tongs;

	UPROPERTY(ReplicatedUsing = OnRep_Heat)
	float Heat;

	UFUNCTION()
	void OnRep_Hammer() { TakeHammer(Hammer); }

	UFUNCTION()
	void OnRep_Tongs(ATool* Old) { TakeTongs(Tongs, Old); }

	UFUNCTION()
	void OnRep_Heat(float Old)
	{
		const float New = Heat;
		Heat = Old;
		SetHeat(New);
	}

	void TakeHammer(ATool* New)
	{
		if (Hammer) { Hammer->Stow(); }
		Hammer = New;
		Hammer->Wield();
	}

	void TakeTongs(ATool* New, ATool* Old)
	{
		if (Old) { Old->Stow(); }
		else if (New != Tongs) { Tongs->Stow(); }
		Tongs = New;
		Tongs->Wield();
	}

	void SetHeat(float New)
	{
		if (Heat == New) { return; }
		Heat = New;
		Coals->SetIntensity(Heat);
	}
};
