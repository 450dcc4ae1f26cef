UCLASS()
class ASkater : public ACharacter
{
	GENERATED_BODY()

public:
	UFUNCTION(Server, Reliable)
	void ServerGlide();
};

UCLASS()
class UGlideWindow : public UAnimNotifyState
{
	GENERATED_BODY()

	// It ends with its part of the animation.
	void NotifyTick(USkeletalMeshComponent* Mesh, UAnimSequenceBase* Animation, float DeltaTime) override
	{
		Cast<ASkater>(Mesh->GetOwner())->ServerGlide(); // want reliable-rpc-in-tick warning
	}
};
