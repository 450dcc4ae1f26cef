UCLASS()
class AWeir : public APawn
{
	GENERATED_BODY()

	void Raise()
	{
		if (!HasAuthority()) { return; }
		++Crest; // want dirty-mark-missing notice
	}

	UPROPERTY(Replicated)
	int32 Crest;
};

void AWeir::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	FDoRepLifetimeParams Params;
	Params.bIsPushBased = true;
	Params.Condition = COND_InitialOnly;
	DOREPLIFETIME_WITH_PARAMS_FAST(AWeir, Crest, Params);
}
