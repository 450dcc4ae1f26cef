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

	// Three calls lie between it and Blueprint.
	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly)
	void Clip() { --Coins; } // want blueprint-authority-only notice

	UFUNCTION(BlueprintCallable)
	void Audit() { Weigh(); }
	void Weigh() { Assay(); }
	void Assay() { Clip(); }

	void Tick(float DeltaSeconds) override
	{
		if (HasAuthority()) { Strike(); }
	}

	UPROPERTY(Replicated)
	int32 Coins;
};
