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

bool AHarborBoat::ServerSetThrottle_Validate(float NewThrottle)
{
	return NewThrottle >= -1.f && NewThrottle <= 1.f;
}

void AHarborBoat::ServerSetThrottle_Implementation(float NewThrottle)
{
	Throttle = NewThrottle;
}

void AHarborBoat::ServerSellCatch_Implementation(int32 Price)
{
	if (FishInHold > 0)
	{
		FishInHold = 0;
		Pay(Price);
	}
}

void AHarborBoat::Pay(int32 Amount)
{
	Coins += Amount;
}

void AHarborBoat::LandFish()
{
	if (!HasAuthority())
	{
		return;
	}
	++FishInHold;
	--Bait;
}

void AHarborBoat::RaiseSail()
{
	if (HasAuthority())
	{
		MulticastRaiseSail();
	}
}

void AHarborBoat::MulticastRaiseSail_Implementation()
{
	Sail->SetVisibility(true);
}
