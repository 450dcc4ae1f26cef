UCLASS()
class UPurseModel : public UObject
{
	GENERATED_BODY()

public:
	void WatchCoins(AMinerState* Miner)
	{
		Miner->OnCoins.AddLambda([this] { Refresh(); }); // want missing-removal notice
	}

	void WatchFrames()
	{
		FCoreDelegates::OnEndFrame.AddLambda([this] { Refresh(); }); // want missing-removal warning
	}

	void WatchGems(AMinerState* Miner)
	{
		Miner->OnGems.AddLambda([this] { Refresh(); }); // want missing-removal warning
	}
};

UCLASS()
class AMinerHud : public AHUD
{
	GENERATED_BODY()

	void ShowCoins(AMinerState* Miner)
	{
		if (!Coins)
		{
			Coins = NewObject<UPurseModel>(this);
			Coins->WatchCoins(Miner);
			Coins->WatchFrames();
		}
	}

	void ShowGems(AMinerState* Miner)
	{
		Gems = NewObject<UPurseModel>(this);
		Gems->WatchGems(Miner);
	}

	UPROPERTY()
	UPurseModel* Coins;
	UPROPERTY()
	UPurseModel* Gems;
};
