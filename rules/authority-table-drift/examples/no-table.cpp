UCLASS()
class AVault : public APawn
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	int32 Keys;
};

void AVault::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AVault, Keys);
}
