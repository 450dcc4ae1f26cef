USTRUCT()
struct FCargo
{
	GENERATED_BODY()

	UPROPERTY(NotReplicated)
	bool bChalked;
};

UCLASS()
class UTollBook : public UActorComponent
{
	GENERATED_BODY()

public:
	void Charge(int32 Fare) { Takings += Fare; }
	void Close() { Clerk = nullptr; }

	UPROPERTY(Replicated)
	int32 Takings;
	UPROPERTY(Replicated)
	APawn* Clerk;
};

UCLASS()
class AFerry : public APawn
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Reliable)
	void MulticastBoard(int32 Fare);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastDock();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastChalk();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastMoor(AActor* Pier);

	UTollBook* Book;
	UPROPERTY(Replicated)
	FCargo Cargo;
};

void AFerry::MulticastBoard_Implementation(int32 Fare) { Book->Charge(Fare); } // want multicast-for-state warning
void AFerry::MulticastDock_Implementation() { Book->Close(); } // want multicast-for-state notice
void AFerry::MulticastChalk_Implementation() { Cargo.bChalked = true; } // want multicast-for-state notice
void AFerry::MulticastMoor_Implementation(AActor* Pier) { AttachToActor(Pier, Rules); } // want multicast-for-state notice
