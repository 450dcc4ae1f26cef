#include "HarborSailor.h"

#include "Net/UnrealNetwork.h"

void AHarborSailor::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AHarborSailor, Health);
}

void AHarborSailor::Heal(float Amount)
{
	if (HasAuthority())
	{
		Health += Amount;
	}
}
