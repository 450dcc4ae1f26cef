UCLASS()
class AAngler : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable) void ServerCast();
	UFUNCTION(Server, Reliable) void ServerReel();
	UFUNCTION(Server, Reliable) void ServerRest();

	UFUNCTION(BlueprintCallable)
	void CastLine()
	{
		if (!HasAuthority())
		{
			ServerCast();
			return;
		}
		bLineOut = true;
		Bait -= 1; // want action-never-reaches-server warning
	}

	// The request comes back to this function.
	UFUNCTION(BlueprintCallable)
	void Reel()
	{
		if (HasAuthority()) { bLineOut = false; }
		else { ServerReel(); }
	}

	// It does the same in its own words.
	UFUNCTION(BlueprintCallable)
	void Rest()
	{
		if (HasAuthority()) { bLineOut = false; }
		else { ServerRest(); }
	}

	UPROPERTY(Replicated) bool bLineOut;
	UPROPERTY(Replicated) int32 Bait;
};

void AAngler::ServerCast_Implementation() { bLineOut = true; }
void AAngler::ServerReel_Implementation() { Reel(); }
void AAngler::ServerRest_Implementation() { bLineOut = false; }
