#include "HarborBoat.h"

#include "Components/StaticMeshComponent.h"
#include "Net/UnrealNetwork.h"

AHarborBoat::AHarborBoat()
{
	bReplicates = true;
	Sail = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Sail"));
}

void AHarborBoat::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AHarborBoat, Throttle);
	DOREPLIFETIME_CONDITION(AHarborBoat, FishInHold, COND_OwnerOnly);
	DOREPLIFETIME_CONDITION(AHarborBoat, Coins, COND_OwnerOnly);
}

void AHarborBoat::ServerSetThrottle_Implementation(float NewThrottle)
{
	Throttle = NewThrottle;
}

void AHarborBoat::LandFish()
{
	if (!HasAuthority())
	{
		return;
	}
	++FishInHold;
}
