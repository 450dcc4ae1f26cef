UCLASS()
class ACrossbow : public AActor
{
	GENERATED_BODY()

public:
	float GetPower() const { return Power; }
	float Power;
};

UCLASS()
class AWarden : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable, WithValidation)
	void ServerBoundedBlow(float Damage);
	UFUNCTION(Server, Reliable)
	void ServerHurtSelf(float Damage);
	UFUNCTION(Server, Reliable)
	void ServerWithBow(ACrossbow* Bow);
	UFUNCTION(Server, Reliable)
	void ServerOnBone(FName BoneName);
	UFUNCTION(Server, Reliable)
	void ServerClaimCritical(bool bHeadshot);
	UFUNCTION(Server, Reliable)
	void ServerReport(const FHitResult& Hit);
	UFUNCTION(Server, Reliable)
	void ServerShootFrom(FVector Start, FVector_NetQuantizeNormal Heading);
	UFUNCTION(Server, Reliable)
	void ServerShootNear(FVector Start, FVector_NetQuantizeNormal Heading);
	UFUNCTION(Server, Reliable)
	void ServerStrikeRival(AWarden* Rival);
	UFUNCTION(Client, Unreliable)
	void ClientShowDamage(float Damage);

	void Shoot(const FVector& From, const FVector& Along)
	{
		FHitResult Hit;
		if (GetWorld()->LineTraceSingleByChannel(Hit, From, From + Along * 5000.f, ECC_Visibility))
		{
			Wound(Hit.GetActor(), 20.f);
		}
	}
	void Wound(AActor* Victim, float Amount) { UGameplayStatics::ApplyDamage(Victim, Amount, nullptr, this, nullptr); }

	AActor* Foe;
	float Health;
	int32 Team;
};

bool AWarden::ServerBoundedBlow_Validate(float Damage) { return Damage > 0.f && Damage <= 50.f; }
void AWarden::ServerBoundedBlow_Implementation(float Damage) { Wound(Foe, Damage); } // want client-damage-input warning

void AWarden::ServerHurtSelf_Implementation(float Damage)
{
	Health = FMath::Clamp(Health - Damage, 0.f, 100.f); // want client-damage-input error
}

void AWarden::ServerWithBow_Implementation(ACrossbow* Bow)
{
	if (Bow) Wound(Foe, Bow->GetPower()); // want client-damage-input warning
}

void AWarden::ServerOnBone_Implementation(FName BoneName)
{
	float Amount = 20.f;
	if (BoneName == TEXT("head"))
	{
		Amount *= 3.f;
	}
	Wound(Foe, Amount); // want client-damage-input warning
}

void AWarden::ServerClaimCritical_Implementation(bool bHeadshot) { Wound(Foe, bHeadshot ? 60.f : 20.f); } // want client-damage-input warning
void AWarden::ServerReport_Implementation(const FHitResult& Hit) { Wound(Hit.GetActor(), 20.f); } // want client-damage-input warning
void AWarden::ServerShootFrom_Implementation(FVector Start, FVector_NetQuantizeNormal Heading) { Shoot(Start, Heading); } // want client-damage-input warning

void AWarden::ServerShootNear_Implementation(FVector Start, FVector_NetQuantizeNormal Heading)
{
	if (FVector::DistSquared(Start, GetActorLocation()) < FMath::Square(150.f)) Shoot(Start, Heading);
}

void AWarden::ServerStrikeRival_Implementation(AWarden* Rival)
{
	if (Rival && Rival->Team != Team && GetDistanceTo(Rival) < 200.f) Wound(Rival, 20.f);
}

void AWarden::ClientShowDamage_Implementation(float Damage) { Health -= Damage; }
