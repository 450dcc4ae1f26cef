UCLASS()
class ASignpost : public AActor
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Reliable)
	void MulticastRename(const FText& Name);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastTint(FLinearColor Colour);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastSetOnFire();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastHaunt();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastHide();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastTakeDown(int32 Notice);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastStopFlapping(int32 Notice);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastWeather();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastWobble();

	void Ignite() { bBurning = true; }
	void MakeInvisible() { Board->SetVisibility(false); }

	UTextRenderComponent* Label;
	UStaticMeshComponent* Board;
	UPROPERTY(BlueprintReadOnly)
	TArray<int32> Notices;
	UPROPERTY(BlueprintReadOnly)
	TArray<int32> Flapping;
	FVector RestingPlace;
	UPROPERTY(BlueprintReadOnly)
	int32 Age;
	UPROPERTY(BlueprintReadOnly)
	bool bBurning;
};

static void Advance(int32& Counter) { ++Counter; }

void ASignpost::MulticastRename_Implementation(const FText& Name)
{
	Label->SetText(Name); // want multicast-for-state warning
}

void ASignpost::MulticastTint_Implementation(FLinearColor Colour)
{
	UMaterialInstanceDynamic* Paint = Board->CreateAndSetMaterialInstanceDynamic(0);
	Paint->SetVectorParameterValue(TEXT("Tint"), Colour); // want multicast-for-state warning
}

void ASignpost::MulticastSetOnFire_Implementation()
{
	Ignite(); // want multicast-for-state warning
}

void ASignpost::MulticastHaunt_Implementation()
{
	MakeInvisible(); // want multicast-for-state warning
}

void ASignpost::MulticastHide_Implementation()
{
	SetActorHiddenInGame(true); // want multicast-for-state notice
}

void ASignpost::MulticastTakeDown_Implementation(int32 Notice)
{
	Notices.Remove(Notice); // want multicast-for-state warning
}

void ASignpost::MulticastStopFlapping_Implementation(int32 Notice)
{
	Flapping.Remove(Notice); // want multicast-for-state notice
}

void ASignpost::MulticastWeather_Implementation()
{
	Advance(Age); // want multicast-for-state warning
}

void ASignpost::MulticastWobble_Implementation()
{
	RestingPlace = Board->GetRelativeLocation(); // want multicast-for-state notice
}
