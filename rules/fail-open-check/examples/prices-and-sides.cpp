UCLASS()
class AStall : public AActor
{
	GENERATED_BODY()

	TMap<FName, int32> Prices;
};

bool AStall::CanBuy(FName Ware, int32 Purse) const
{
	const int32* Found = Prices.Find(Ware);
	if (!Found) return true; // want fail-open-check
	return Purse >= *Found;
}

bool AStall::IsActionAllowed(APlayerState* Customer) const
{
	if (!Customer) return true; // want fail-open-check
	return !Customer->IsSpectator();
}

bool AStall::CanDamage(AActor* Other) const
{
	switch (GetAttitudeTo(Other))
	{
	case ETeamAttitude::Friendly: return false;
	default: return true; // want fail-open-check
	}
}
