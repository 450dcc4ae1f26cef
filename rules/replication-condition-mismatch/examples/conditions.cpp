UCLASS()
class AFalconer : public ACharacter
{
	GENERATED_BODY()

public:
	UFUNCTION(Server, Reliable)
	void ServerWhistle();

	void ServerWhistle_Implementation()
	{
		bGloveRaised = true;
		bWhistling = true;
		++Rank;
		++Feed;
	}

	UFUNCTION()
	void OnRep_Whistling() { Notes->SetVisibility(bWhistling); }

	UPROPERTY(Replicated)
	bool bGloveRaised; // want replication-condition-mismatch warning
	UPROPERTY(Replicated)
	int32 Rank; // want replication-condition-mismatch warning
	// The owner asked for it.
	UPROPERTY(ReplicatedUsing = OnRep_Whistling)
	bool bWhistling;
	// Only the owner's screen shows it.
	UPROPERTY(Replicated)
	int32 Feed;
};

void AFalconer::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME_CONDITION(AFalconer, bGloveRaised, COND_OwnerOnly);
	DOREPLIFETIME_CONDITION(AFalconer, Rank, COND_InitialOnly);
	DOREPLIFETIME_CONDITION(AFalconer, bWhistling, COND_SkipOwner);
	DOREPLIFETIME_CONDITION(AFalconer, Feed, COND_OwnerOnly);
}

UCLASS()
class UFalconerAnimation : public UAnimInstance
{
	GENERATED_BODY()

	void NativeUpdateAnimation(float DeltaSeconds) override { bArmUp = Falconer->bGloveRaised; }

	AFalconer* Falconer;
	bool bArmUp;
};

UCLASS()
class UFalconerPanel : public UUserWidget
{
	GENERATED_BODY()

	void NativeTick(const FGeometry& Geometry, float DeltaSeconds) override
	{
		Badge->SetText(FText::AsNumber(Falconer->Rank));
		Pouch->SetText(FText::AsNumber(Falconer->Feed));
	}

	AFalconer* Falconer;
};
