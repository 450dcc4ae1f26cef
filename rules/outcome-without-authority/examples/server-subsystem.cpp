UCLASS()
class UStormSubsystem : public UWorldSubsystem
{
	GENERATED_BODY()

public:
	bool ShouldCreateSubsystem(UObject* Outer) const override
	{
		const UWorld* World = Cast<UWorld>(Outer);
		const bool bDecides = World->GetNetMode() != NM_Client;
		return bDecides;
	}

	void Strike(AActor* Victim) { UGameplayStatics::ApplyDamage(Victim, 9.f, nullptr, nullptr, nullptr); }
};

UCLASS()
class UHailSubsystem : public UWorldSubsystem
{
	GENERATED_BODY()

public:
	bool ShouldCreateSubsystem(UObject* Outer) const override { return Cast<UWorld>(Outer)->IsGameWorld(); }

	void Pelt(AActor* Victim)
	{
		UGameplayStatics::ApplyDamage(Victim, 1.f, nullptr, nullptr, nullptr); // want outcome-without-authority notice
	}
};
