UCLASS()
class APotter : public APawn
{
	GENERATED_BODY()

public:
	// Its one reader tests the range.
	UFUNCTION(Server, Reliable)
	void ServerPickGlaze(int32 Index); // want server-rpc-unvalidated notice

	// Another class takes it through a getter, and pays by it.
	UFUNCTION(Server, Reliable)
	void ServerGrade(int32 Stars); // want server-rpc-unvalidated error

	// Only the notify reads the place, to play a sound.
	UFUNCTION(Server, Reliable)
	void ServerChip(FVector Spot); // want server-rpc-unvalidated notice

	// Nothing reads it.
	UFUNCTION(Server, Reliable)
	void ServerNote(int32 Mood); // want server-rpc-unvalidated notice

	// Everyone is shown text of any length.
	UFUNCTION(Server, Reliable)
	void ServerSign(const FString& Words); // want server-rpc-unvalidated warning

	// The server acts on it later, wherever it is.
	UFUNCTION(Server, Reliable)
	void ServerReject(AActor* Pot); // want server-rpc-unvalidated error

	// The server tests the distance before it acts.
	UFUNCTION(Server, Reliable)
	void ServerAdmire(AActor* Pot); // want server-rpc-unvalidated notice

	int32 GetRating() const { return Rating; }

	void Bake()
	{
		if (Glazes.IsValidIndex(Glaze))
		{
			Shine = Glazes[Glaze];
		}
		if (Rejected)
		{
			Rejected->Destroy();
		}
		if (Admired && GetDistanceTo(Admired) < 200.f)
		{
			Polish();
		}
	}

private:
	void Polish() { Admired->SetActorScale3D(FVector::OneVector); }

	UFUNCTION()
	void OnRep_ChipSpot() { UGameplayStatics::PlaySoundAtLocation(this, Crack, ChipSpot); }

	UFUNCTION()
	void OnRep_Signature() { Plaque->SetText(FText::FromString(Signature)); }

	void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
	{
		Super::GetLifetimeReplicatedProps(OutLifetimeProps);
		DOREPLIFETIME(APotter, ChipSpot);
		DOREPLIFETIME(APotter, Signature);
	}

	UPROPERTY(ReplicatedUsing = OnRep_ChipSpot)
	FVector ChipSpot;

	UPROPERTY(ReplicatedUsing = OnRep_Signature)
	FString Signature;

	AActor* Rejected;
	AActor* Admired;
	TArray<float> Glazes;
	int32 Glaze;
	int32 Rating;
	int32 LastMood;
	float Shine;
};

void APotter::ServerPickGlaze_Implementation(int32 Index) { Glaze = Index; }
void APotter::ServerGrade_Implementation(int32 Stars) { Rating = Stars; }
void APotter::ServerChip_Implementation(FVector Spot) { ChipSpot = Spot; }
void APotter::ServerNote_Implementation(int32 Mood) { LastMood = Mood; }
void APotter::ServerSign_Implementation(const FString& Words) { Signature = Words; }
void APotter::ServerReject_Implementation(AActor* Pot) { Rejected = Pot; }
void APotter::ServerAdmire_Implementation(AActor* Pot) { Admired = Pot; }

UCLASS()
class AMarketMode : public AGameModeBase
{
	GENERATED_BODY()

	void Pay(APotter* Seller) { PaidOut += 5 * Seller->GetRating(); }

	int32 PaidOut;
};
