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
	virtual void SetupPlayerInputComponent(UInputComponent* Input) override;

	UFUNCTION(BlueprintCallable)
	void Heal(float Amount);

private:
	void OnUsePressed();
	void LightLantern();

	UPROPERTY(Replicated)
	float Health = 100.f;

	UPROPERTY(Replicated, BlueprintReadOnly, meta = (AllowPrivateAccess))
	bool bLanternLit = false;
};
