UCLASS()
class UDiverVitals : public UAttributeSet
{
	GENERATED_BODY()

	UPROPERTY(ReplicatedUsing = OnRep_Air)
	FGameplayAttributeData Air; // want repnotify-skipped-on-server warning

	UPROPERTY(ReplicatedUsing = OnRep_Warmth)
	FGameplayAttributeData Warmth;

	UFUNCTION()
	void OnRep_Air(const FGameplayAttributeData& Old) { AirBar->SetPercent(GetAir()); }

	UFUNCTION()
	void OnRep_Warmth(const FGameplayAttributeData& Old) { OnWarmth.Broadcast(); }

	void PostGameplayEffectExecute(const FGameplayEffectModCallbackData& Data) { OnWarmth.Broadcast(); }
};
