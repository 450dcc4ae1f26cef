#include "HarborNet.h"

#include "AbilitySystemComponent.h"

void AHarborNet::PickUp(UAbilitySystemComponent& Fisher)
{
	if (!HasAuthority())
	{
		return;
	}
	CastHandle = Fisher.GiveAbility(FGameplayAbilitySpec(CastAbility));
	TrawlHandle = Fisher.GiveAbility(FGameplayAbilitySpec(TrawlAbility));
}

void AHarborNet::PutDown(UAbilitySystemComponent& Fisher)
{
	if (!HasAuthority())
	{
		return;
	}
	Fisher.ClearAbility(CastHandle);
}
