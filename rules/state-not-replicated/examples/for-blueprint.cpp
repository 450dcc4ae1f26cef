UCLASS()
class AAnglerState : public APlayerState
{
	GENERATED_BODY()

public:
	UPROPERTY(BlueprintReadOnly)
	int32 Catches; // want state-not-replicated warning
	// The server's own logic reads it.
	UPROPERTY(BlueprintReadOnly)
	bool bLicensed;
};

UCLASS()
class UAnglerAnimation : public UAnimInstance
{
	GENERATED_BODY()

public:
	UPROPERTY(BlueprintReadOnly)
	bool bReeling; // want state-not-replicated warning
};

UCLASS()
class ALakeMode : public AGameModeBase
{
	GENERATED_BODY()

	void License(AAnglerState* Angler) { Angler->bLicensed = true; }

	void Land(AAnglerState* Angler, UAnglerAnimation* Animation)
	{
		if (!Angler->bLicensed) { return; }
		++Angler->Catches;
		Animation->bReeling = true;
	}
};
