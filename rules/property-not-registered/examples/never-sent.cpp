// No list could make it replicate, which is for replication-not-enabled to say.
UCLASS()
class UPuppetAnimation : public UAnimInstance
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	bool bWaving;
};
