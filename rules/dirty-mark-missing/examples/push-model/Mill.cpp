#include "Net/Core/PushModel/PushModel.h"

#define TOUCH(Name) MARK_PROPERTY_DIRTY_FROM_NAME(ThisClass, Name, this)

USTRUCT()
struct FSails
{
	GENERATED_BODY()

	UPROPERTY()
	float Trim;

	UPROPERTY(NotReplicated)
	float Flutter;
};

UCLASS()
class AWindmill : public APawn
{
	GENERATED_BODY()

	AWindmill() { Flour = 1; }

	UFUNCTION(Server, Reliable)
	void ServerGrind();

	UFUNCTION(Server, Reliable)
	void ServerTrim(bool bFurl);

	UFUNCTION(Server, Reliable)
	void ServerSell();

	UFUNCTION(BlueprintCallable)
	void Spill();

	UFUNCTION()
	void OnRep_Flour() { Flour = FMath::Max(Flour, 0); }

	void MarkFlour() { MARK_PROPERTY_DIRTY_FROM_NAME(AWindmill, Flour, this); }
	void Halve() { Flour /= 2; }

	UPROPERTY(ReplicatedUsing = OnRep_Flour)
	int32 Flour;

	UPROPERTY(Replicated)
	FSails Sails;

	UPROPERTY(Replicated)
	int32 Visitors;
};

void AWindmill::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	FDoRepLifetimeParams Params;
	Params.bIsPushBased = true;
	DOREPLIFETIME_WITH_PARAMS_FAST(AWindmill, Flour, Params);
	DOREPLIFETIME_WITH_PARAMS_FAST(AWindmill, Sails, Params);
	Params.bIsPushBased = false;
	DOREPLIFETIME_WITH_PARAMS_FAST(AWindmill, Visitors, Params);
}

void AWindmill::ServerGrind_Implementation()
{
	MARK_PROPERTY_DIRTY_FROM_NAME(AWindmill, Sails, this);
	Sails.Trim = 1.f;
	Flour += 2; // want dirty-mark-missing error fix
	++Visitors;
}

void AWindmill::ServerTrim_Implementation(bool bFurl)
{
	if (bFurl)
	{
		Sails.Trim = 0.f; // want dirty-mark-missing error fix
		return;
	}
	Sails.Trim = 0.5f;
	TOUCH(Sails);
}

void AWindmill::ServerSell_Implementation()
{
	Halve();
	Flour -= 1;
	MarkFlour();
	Sails.Flutter = 0.f;
}

void AWindmill::Spill()
{
	Flour = 0; // want dirty-mark-missing warning fix
}

void AWindmill::PossessedBy(AController* NewController)
{
	COMPARE_ASSIGN_AND_MARK_PROPERTY_DIRTY(AWindmill, Flour, 5, this);
}

void AWindmill::Tick(float DeltaSeconds)
{
	Sails.Trim += DeltaSeconds; // want dirty-mark-missing warning
}
