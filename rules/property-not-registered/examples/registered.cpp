#define SHARE(Name) DOREPLIFETIME(ThisClass, Name)

USTRUCT()
struct FCargo
{
	GENERATED_BODY()

	UPROPERTY(NotReplicated)
	int32 CachedWeight;
};

UCLASS()
class ABarge : public APawn
{
	GENERATED_BODY()

	UPROPERTY(Replicated) int32 Plain;
	UPROPERTY(Replicated) int32 Fast;
	UPROPERTY(Replicated) int32 Conditional;
	UPROPERTY(Replicated) int32 OptedOut;
	UPROPERTY(Replicated) int32 ThroughHelper;
	UPROPERTY(Replicated) int32 ThroughMacro;
	UPROPERTY(Category = "Replicated") int32 OnlyInThatCategory;

	void ListCargo(TArray<FLifetimeProperty>& OutLifetimeProps) const
	{
		DOREPLIFETIME(ABarge, ThroughHelper);
	}
};

void ABarge::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	FDoRepLifetimeParams Params;
	DOREPLIFETIME(ThisClass, Plain)
	DOREPLIFETIME_WITH_PARAMS_FAST(ABarge, Fast, Params)
	DOREPLIFETIME_CONDITION_NOTIFY(ABarge, Conditional, COND_OwnerOnly, REPNOTIFY_Always);
	DISABLE_REPLICATED_PROPERTY(ABarge, OptedOut);
	DISABLE_REPLICATED_PROPERTY(APawn, RemoteViewPitch);
	ListCargo(OutLifetimeProps);
	SHARE(ThroughMacro);
}
