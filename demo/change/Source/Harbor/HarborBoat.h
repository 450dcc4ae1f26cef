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

	UFUNCTION(Server, Unreliable, WithValidation)
	void ServerSetThrottle(float NewThrottle);

	UFUNCTION(Server, Reliable)
	void ServerSellCatch(int32 Price);

	void LandFish();

	UFUNCTION(BlueprintCallable)
	void RaiseSail();

private:
	UFUNCTION(NetMulticast, Reliable)
	void MulticastRaiseSail();

	void Pay(int32 Amount);

	UPROPERTY(VisibleAnywhere)
	TObjectPtr<UStaticMeshComponent> Sail;

	UPROPERTY(Replicated)
	float Throttle = 0.f;

	UPROPERTY(Replicated)
	int32 FishInHold = 0;

	UPROPERTY(Replicated)
	int32 Coins = 0;

	UPROPERTY(Replicated)
	int32 Bait = 10;
};
