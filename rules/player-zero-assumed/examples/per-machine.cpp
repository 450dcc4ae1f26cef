UCLASS()
class UJournal : public UGameInstanceSubsystem
{
	GENERATED_BODY()

public:
	FString AuthorName() const;
};

UCLASS()
class AGeyser : public AActor
{
	GENERATED_BODY()

public:
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastErupt();
	UFUNCTION(BlueprintCallable)
	void Fling();
	bool IsCloseEnough() const;

	UJournal* Journal;
	FString Witness;
};

FString UJournal::AuthorName() const { return GetWorld()->GetFirstPlayerController()->PlayerState->GetPlayerName(); }
void AGeyser::BeginPlay() { Witness = Journal->AuthorName(); }

bool AGeyser::IsCloseEnough() const { return GetDistanceTo(UGameplayStatics::GetPlayerPawn(this, 0)) < 900.f; }
void AGeyser::MulticastErupt_Implementation() { if (IsCloseEnough()) UGameplayStatics::PlaySound2D(this, Hiss); }

void AGeyser::Fling()
{
	UGameplayStatics::GetPlayerCharacter(this, 0)->Jump(); // want player-zero-assumed warning
}
