// The specifier does nothing here, and no client waits for it.
UCLASS()
class UStorkAnimation : public UAnimInstance // want replication-not-enabled notice
{
	GENERATED_BODY()

	void NativeUpdateAnimation(float DeltaSeconds) override { bWading = GetOwningActor()->GetActorLocation().Z < 0; }

	UPROPERTY(Replicated)
	bool bWading;
};
