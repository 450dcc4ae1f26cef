UCLASS()
class ASled : public AActor
{
	GENERATED_BODY()

	UPROPERTY(ReplicatedUsing = OnRep_Rider) AActor* Rider;
	UPROPERTY(Replicated) bool bUsed;

	UFUNCTION()
	void OnRep_Rider() { NoteUse(); }
	UFUNCTION(Server, Reliable)
	void ServerBoard();

	void NoteUse() { bUsed = true; }

	UPROPERTY(ReplicatedUsing = OnRep_Wrecked) bool bWrecked;

	UFUNCTION()
	void OnRep_Wrecked() { Wreck(); }

	void Wreck() { bWrecked = true; } // want dirty-mark-missing warning
};

void ASled::ServerBoard_Implementation()
{
	Rider = GetOwner(); // want dirty-mark-missing warning
	NoteUse();
	Wreck();
}

void ASled::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	FDoRepLifetimeParams Params;
	Params.bIsPushBased = true;
	DOREPLIFETIME_WITH_PARAMS_FAST(ASled, Rider, Params);
	DOREPLIFETIME_WITH_PARAMS_FAST(ASled, bUsed, Params);
	DOREPLIFETIME_WITH_PARAMS_FAST(ASled, bWrecked, Params);
}
