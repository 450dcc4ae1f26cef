#include "HarborSailor.h"

#include "Components/InputComponent.h"
#include "Net/UnrealNetwork.h"

void AHarborSailor::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AHarborSailor, Health);
	DOREPLIFETIME(AHarborSailor, bLanternLit);
}

void AHarborSailor::SetupPlayerInputComponent(UInputComponent* Input)
{
	Super::SetupPlayerInputComponent(Input);
	Input->BindAction("Use", IE_Pressed, this, &AHarborSailor::OnUsePressed);
}

void AHarborSailor::OnUsePressed()
{
	LightLantern();
}

void AHarborSailor::LightLantern()
{
	if (!HasAuthority())
	{
		return;
	}
	bLanternLit = true;
}

void AHarborSailor::Heal(float Amount)
{
	if (HasAuthority())
	{
		Health += Amount;
	}
}
