bool URules::CanDamage(AActor* Attacker, AActor* Victim) const
{
	if (!Attacker || !Victim) return false;
	if (Attacker == Victim) return true;
	return CrewOf(Attacker) != CrewOf(Victim);
}

bool AStrongbox::CanOpen(ACrewState* Crew) const
{
	if (!RequiredKey) return true;
	return Crew && Crew->Holds(RequiredKey->Id);
}

bool AHelm::CanUse(APawn* Pawn) const
{
	if (!Helmsman) return true;
	return Helmsman->IsSameAs(Pawn);
}

bool ASailor::CanFire(APawn* Pawn) const
{
	UAbilitySystemComponent* Abilities = FindAbilities(Pawn);
	if (Abilities && Abilities->HasMatchingGameplayTag(Stunned)) return false;
	return true;
}

bool ACabin::CanEnter(APawn* Pawn) const
{
	UBerths* Berths = GetOwner()->FindComponentByClass<UBerths>();
	if (!Berths) return true;
	return Berths->HasRoom();
}

bool URules::HasPermission(ACrewState* Crew) const
{
	bool bMayPass = true;
	if (!Crew) return false;
	if (!Crew->bIsCaptain) bMayPass = false;
	return bMayPass;
}

bool URules::IsBanned(ACrewState* Crew) const
{
	if (!Crew) return true;
	return Crew->Strikes > 2;
}

bool ASailor::ServerCanBuy_Validate(APawn* Buyer)
{
	if (!Buyer) return true;
	return Buyer->IsPlayerControlled();
}

bool ASailor::CanShowDamage(APawn* Target) const
{
	if (!Target) return true;
	return Target->WasRecentlyRendered();
}

bool ASailor::CanJump(AController* Controller) const
{
	if (!Controller) return true;
	return !Controller->IsMoveInputIgnored();
}
