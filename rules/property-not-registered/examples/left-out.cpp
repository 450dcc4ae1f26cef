#include "Net/UnrealNetwork.h"

UCLASS()
class AFerry : public APawn
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	int32 Seats;

	UPROPERTY(EditAnywhere, replicatedUsing = "OnRep_Fare",
		meta = (ClampMin = "0"))
	int32 Fare; // want property-not-registered error fix

	UPROPERTY(Replicated)
	uint8 bDocked : 1 {false}; // want property-not-registered

	UPROPERTY(Replicated)
	float Draught; // want property-not-registered

	UPROPERTY()
	float Speed;
};

void AFerry::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AFerry, Seats);
	DOREPLIFETIME(AFerry, Speed); // want property-not-registered
	// DOREPLIFETIME(AFerry, bDocked);
#if 0
	DOREPLIFETIME(AFerry, Draught);
#endif
}

void AFerry::PreReplication(IRepChangedPropertyTracker& Tracker)
{
	DOREPLIFETIME_ACTIVE_OVERRIDE(AFerry, Fare, Seats > 0);
}

UCLASS()
class ABuoy : public APawn
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	int32 Seats; // want property-not-registered
};
