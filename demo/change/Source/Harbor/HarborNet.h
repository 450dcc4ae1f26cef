#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "GameplayAbilitySpec.h"
#include "HarborNet.generated.h"

class UAbilitySystemComponent;
class UGameplayAbility;

UCLASS()
class HARBOR_API AHarborNet : public AActor
{
	GENERATED_BODY()

public:
	void PickUp(UAbilitySystemComponent& Fisher);
	void PutDown(UAbilitySystemComponent& Fisher);

private:
	UPROPERTY(EditDefaultsOnly)
	TSubclassOf<UGameplayAbility> CastAbility;

	UPROPERTY(EditDefaultsOnly)
	TSubclassOf<UGameplayAbility> TrawlAbility;

	FGameplayAbilitySpecHandle CastHandle;
	FGameplayAbilitySpecHandle TrawlHandle;
};
