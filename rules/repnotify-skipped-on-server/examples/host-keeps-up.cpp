UCLASS()
class AMill : public APawn
{
	GENERATED_BODY()

	UPROPERTY(ReplicatedUsing = OnRep_Grain)
	int32 Grain;
	UPROPERTY(ReplicatedUsing = OnRep_Miller)
	FName Miller;
	UPROPERTY(ReplicatedUsing = OnRep_Jammed)
	bool bJammed;
	UPROPERTY(ReplicatedUsing = OnRep_Angle)
	float Angle;

	UFUNCTION()
	void OnRep_Grain() { ShowGrain(); }
	UFUNCTION()
	void OnRep_Miller() { UE_LOG(LogTemp, Log, TEXT("A new miller")); }
	UFUNCTION()
	void OnRep_Jammed()
	{
		if (bJammed) { UGameplayStatics::PlaySound2D(this, Crunch); }
	}
	UFUNCTION()
	void OnRep_Angle() { ClientAngle = Angle; }
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastPour();

	void ShowGrain() { OnGrainChanged.Broadcast(Grain); }
	void MulticastPour_Implementation() { ShowGrain(); }

	AMill() { Grain = 3; }
	void CallsTheNotify() { Grain = 0; OnRep_Grain(); }
	void CallsItsHelper() { Grain = 1; ShowGrain(); }
	void FiresItsDelegate() { Grain = 2; OnGrainChanged.Broadcast(Grain); }
	void SendsAMulticast() { Grain = 4; MulticastPour(); }
	void LeavesItToItsCaller() { Grain = 5; }
	void Caller() { LeavesItToItsCaller(); ShowGrain(); }
	void PredictsOnClients() { if (!HasAuthority()) { Grain = 6; } }
	void NotifyOnlyLogs() { Miller = NAME_None; }
	void NotifyIgnoresTheValue() { bJammed = false; }
	void NotifyKeepsAClientCopy() { Angle += 1.f; }
	void PreReplication(IRepChangedPropertyTracker& Tracker) { Grain = CountSacks(); }

	float ClientAngle;
};

UCLASS()
class UMillerStats : public UAttributeSet
{
	GENERATED_BODY()

	UPROPERTY(ReplicatedUsing = OnRep_Vigour)
	FGameplayAttributeData Vigour;

	UFUNCTION()
	void OnRep_Vigour(const FGameplayAttributeData& Old) { GAMEPLAYATTRIBUTE_REPNOTIFY(UMillerStats, Vigour, Old); }
	void PostGameplayEffectExecute(const FGameplayEffectModCallbackData& Data) { Vigour.SetBaseValue(1.f); }
};
