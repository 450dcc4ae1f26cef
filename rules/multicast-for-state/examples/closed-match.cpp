UCLASS()
class AJoustMode : public AGameMode
{
	GENERATED_BODY()

	void PreLogin(const FString& Options, const FString& Address, const FUniqueNetIdRepl& Id, FString& ErrorMessage)
	{
		if (HasMatchStarted()) { ErrorMessage = TEXT("Too late"); }
	}
};

UCLASS()
class AListsGate : public APawn
{
	GENERATED_BODY()

	AListsGate() { bAlwaysRelevant = true; }

	UFUNCTION(NetMulticast, Reliable)
	void MulticastOpen();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastPaint();

	void BeginPlay()
	{
		if (HasAuthority()) { MulticastPaint(); }
	}
};

void AListsGate::MulticastOpen_Implementation() { SetActorEnableCollision(false); } // want multicast-for-state notice
void AListsGate::MulticastPaint_Implementation() { Leaf->SetMaterial(0, Colours); } // want multicast-for-state warning
