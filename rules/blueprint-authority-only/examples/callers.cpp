UCLASS()
class AMint : public APawn
{
	GENERATED_BODY()

public:
	// Its one caller tests authority.
	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly)
	void Strike() { ++Coins; } // want blueprint-authority-only notice

	// Blueprint gets round the specifier through Recall.
	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly)
	void Melt() { Coins = 0; } // want blueprint-authority-only warning

	UFUNCTION(BlueprintCallable)
	void Recall() { Melt(); }

	void Tick(float DeltaSeconds) override
	{
		if (HasAuthority()) { Strike(); }
	}

	UPROPERTY(Replicated)
	int32 Coins;
};
