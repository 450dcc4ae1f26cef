UCLASS()
class ADiverController : public APlayerController
{
	GENERATED_BODY()
public:
	void Flinch() { OnFlinched.Broadcast(); }
};

// On a client the engine takes no damage off a pawn, so nothing below the test runs there.
UCLASS()
class ADiver : public ACharacter
{
	GENERATED_BODY()

	float TakeDamage(float Amount, const FDamageEvent& Event, AController* By, AActor* Causer) override
	{
		const float Taken = Super::TakeDamage(Amount, Event, By, Causer);
		if (Taken > 0.f)
		{
			Cast<ADiverController>(Controller)->Flinch();
		}
		return Taken;
	}
};

UCLASS()
class AUrchin : public AActor
{
	GENERATED_BODY()

	void NotifyActorBeginOverlap(AActor* Other) override
	{
		UGameplayStatics::ApplyDamage(Other, 5.f, nullptr, this, nullptr); // want outcome-without-authority notice
	}
};
