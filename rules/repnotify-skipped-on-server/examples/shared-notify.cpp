UCLASS()
class ATide : public AActor
{
	GENERATED_BODY()

	UPROPERTY(ReplicatedUsing = OnRep_Tide) int32 Level;
	UPROPERTY(ReplicatedUsing = OnRep_Tide) float TurnedAt;

	UFUNCTION()
	void OnRep_Tide() { OnTide.Broadcast(GetLevel()); }
	int32 GetLevel() const { return Level; }

	void Rise()
	{
		if (HasAuthority()) { ++Level; } // want repnotify-skipped-on-server warning
	}

	void Stamp(float Now)
	{
		if (HasAuthority()) { TurnedAt = Now; } // want repnotify-skipped-on-server notice
	}
};
