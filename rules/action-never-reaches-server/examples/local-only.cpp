UCLASS()
class ATumbler : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable) void ServerVault();

	void Leap() { LaunchCharacter(FVector::UpVector, false, false); } // want action-never-reaches-server warning
	void Bow() { PlayAnimMontage(BowMontage); } // want action-never-reaches-server warning
	void Vault()
	{
		LaunchCharacter(FVector::ForwardVector, false, false);
		ServerVault();
	}
};

void ATumbler::ServerVault_Implementation() { LaunchCharacter(FVector::ForwardVector, false, false); }

void ATumbler::SetupPlayerInputComponent(UInputComponent* Input)
{
	Input->BindAction("Leap", IE_Pressed, this, &ATumbler::Leap);
	Input->BindAction("Bow", IE_Pressed, this, &ATumbler::Bow);
	Input->BindAction("Vault", IE_Pressed, this, &ATumbler::Vault);
}

UCLASS()
class UCartwheel : public UGameplayAbility
{
	GENERATED_BODY()

	void ActivateAbility() override
	{
		if (IsLocallyControlled()) { UAbilityTask_PlayMontageAndWait::CreatePlayMontageAndWaitProxy(this, NAME_None, Spin); } // want action-never-reaches-server warning
	}
};

UCLASS()
class UHandstand : public UGameplayAbility
{
	GENERATED_BODY()

	void ActivateAbility() override { UAbilityTask_PlayMontageAndWait::CreatePlayMontageAndWaitProxy(this, NAME_None, Pose); }
};
