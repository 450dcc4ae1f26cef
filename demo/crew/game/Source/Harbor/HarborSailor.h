#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Character.h"
#include "HarborSailor.generated.h"

UCLASS()
class HARBOR_API AHarborSailor : public ACharacter
{
	GENERATED_BODY()

public:
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

	UFUNCTION(BlueprintCallable)
	void Heal(float Amount);

private:
	UPROPERTY(Replicated)
	float Health = 100.f;
};
