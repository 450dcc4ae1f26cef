#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Pawn.h"
#include "HarborBoat.generated.h"

UCLASS()
class HARBOR_API AHarborBoat : public APawn
{
	GENERATED_BODY()

public:
	AHarborBoat();

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

	UFUNCTION(Server, Unreliable)
	void ServerSetThrottle(float NewThrottle);

	void LandFish();

private:
	UPROPERTY(VisibleAnywhere)
	TObjectPtr<UStaticMeshComponent> Sail;

	UPROPERTY(Replicated)
	float Throttle = 0.f;

	UPROPERTY(Replicated)
	int32 FishInHold = 0;

	UPROPERTY(Replicated)
	int32 Coins = 0;
};
