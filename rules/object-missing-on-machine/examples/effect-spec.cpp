UCLASS()
class ADart : public AActor
{
	GENERATED_BODY()

public:
	void NotifyActorBeginOverlap(AActor* Other) override;
	void Tick(float DeltaSeconds) override;

	UPROPERTY(BlueprintReadWrite)
	FGameplayEffectSpecHandle Venom;
};

void ABlowpipe::Puff(ADart* Dart)
{
	if (HasAuthority()) { Dart->Venom = MakeVenom(); }
}

void ADart::NotifyActorBeginOverlap(AActor* Other)
{
	if (Venom.Data.Get()->GetContext().GetEffectCauser() == Other) { return; } // want object-missing-on-machine warning
	Stick(Other);
}

void ADart::Tick(float DeltaSeconds)
{
	if (HasAuthority()) { Venom.Data->SetLevel(2.f); }
	if (!Venom.IsValid()) { return; }
	Trail->SetIntensity(Venom.Data->GetLevel());
}
