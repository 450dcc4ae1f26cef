UCLASS()
class APotter : public APawn
{
	GENERATED_BODY()

	// Its one reader tests the range.
	UFUNCTION(Server, Reliable)
	void ServerPickGlaze(int32 Index); // want server-rpc-unvalidated notice

	// One reader does, and another takes it as a number.
	UFUNCTION(Server, Reliable)
	void ServerPickKiln(int32 Index); // want server-rpc-unvalidated error

	// Only the notify reads the place, to play an effect.
	UFUNCTION(Server, Reliable)
	void ServerChip(FVector Spot); // want server-rpc-unvalidated warning

	UFUNCTION()
	void OnRep_ChipSpot() { UGameplayStatics::PlaySoundAtLocation(this, Crack, ChipSpot); }

	void Bake()
	{
		if (Glazes.IsValidIndex(Glaze))
		{
			Shine = Glazes[Glaze];
		}
		if (Kilns.IsValidIndex(Kiln))
		{
			Heat = Kilns[Kiln];
		}
	}

	void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME(APotter, ChipSpot);
	}

	void Bill() { Fee = Kiln * 4; }

	UPROPERTY(ReplicatedUsing = OnRep_ChipSpot)
	FVector ChipSpot;

	USoundBase* Crack;
	TArray<float> Glazes;
	TArray<float> Kilns;
	int32 Glaze;
	int32 Kiln;
	int32 Fee;
	float Shine;
	float Heat;
};

void APotter::ServerPickGlaze_Implementation(int32 Index)
{
	Glaze = Index;
}

void APotter::ServerPickKiln_Implementation(int32 Index)
{
	Kiln = Index;
}

void APotter::ServerChip_Implementation(FVector Spot)
{
	ChipSpot = Spot;
}
