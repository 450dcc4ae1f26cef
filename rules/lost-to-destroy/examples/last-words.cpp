UCLASS()
class AWisp : public APawn
{
	GENERATED_BODY()

public:
	void Fade();
	void Cling();
	void Wound(float Amount);
	void Pop();
	void Dim();

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastWail();

	UFUNCTION(NetMulticast, Reliable)
	void MulticastPop();

	UPROPERTY(ReplicatedUsing = OnRep_Haunting)
	bool bHaunting;

	UPROPERTY(ReplicatedUsing = OnRep_Bright)
	bool bBright;

	UFUNCTION()
	void OnRep_Haunting() { if (!bHaunting) { Victim->RemoveLooseGameplayTag(TAG_Haunted); } }

	UFUNCTION()
	void OnRep_Bright() { Halo->SetVisibility(bBright); }
};

void AWisp::MulticastWail_Implementation() { UGameplayStatics::PlaySoundAtLocation(this, Wail, GetActorLocation()); }
void AWisp::MulticastPop_Implementation() { UGameplayStatics::PlaySoundAtLocation(this, Plop, GetActorLocation()); }

void AWisp::Fade()
{
	if (!HasAuthority()) { return; }
	bHaunting = false;
	Destroy(); // want lost-to-destroy warning
}

// The notify does nothing for this value.
void AWisp::Cling()
{
	bHaunting = true;
	Destroy();
}

// Most wounds leave it alive.
void AWisp::Wound(float Amount)
{
	MulticastWail();
	if (Amount > Essence) { Destroy(); }
}

void AWisp::Pop()
{
	MulticastPop();
	Destroy();
}

// The halo goes with the actor.
void AWisp::Dim()
{
	bBright = false;
	Destroy();
}

UCLASS()
class AExorcistMode : public AGameModeBase
{
	GENERATED_BODY()

	void Banish(AWisp* Wisp)
	{
		Wisp->MulticastWail();
		Wisp->Destroy(); // want lost-to-destroy warning
	}

	void Swap(AWisp* Wisp, AWisp* Other)
	{
		Wisp->MulticastWail();
		Other->Destroy();
	}
};
