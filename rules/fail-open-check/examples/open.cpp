bool AShop::CanBuy(APawn* Buyer, int32 Price) const
{
	UWalletComponent* Purse = Buyer->FindComponentByClass<UWalletComponent>();
	if (Purse == nullptr) return true; // want fail-open-check warning
	return Purse->Coins >= Price;
}

bool URules::CanDamage(AActor* Attacker, AActor* Victim) const
{
	if (!IsValid(Attacker) || !IsValid(Victim)) return true; // want fail-open-check warning
	return CrewOf(Attacker) != CrewOf(Victim);
}

bool URules::CanHeal(AActor* Medic, AActor* Patient) const
{
	const EStanding Standing = Compare(Medic, Patient);
	if (Standing == EStanding::Unknown) return Patient->CanBeDamaged(); // want fail-open-check warning
	return Standing == EStanding::Allied;
}

bool URules::CanAttack(int32 OwnTeam, int32 OtherTeam) const
{
	if (OtherTeam == INDEX_NONE) return true; // want fail-open-check warning
	return OwnTeam != OtherTeam;
}

bool URules::IsAdmin(ACrewState* Crew) const
{
	return !Crew || Crew->bIsCaptain; // want fail-open-check warning
}

bool URules::CanLoot(ACrewState* PlayerState) const
{
	return PlayerState ? PlayerState->bIsAboard : true; // want fail-open-check warning
}

bool URules::HasPermission(ACrewState* Crew) const
{
	if (Crew)
	{
		return Crew->bIsCaptain;
	}
	return true; // want fail-open-check warning
}

bool URules::CanKick(ACrewState* Crew) const
{
	if (Crew && !Crew->bIsCaptain) return false;
	return true; // want fail-open-check warning
}

bool URules::HasAccess(ACrewState* Crew) const
{
	bool bMayPass = true;
	if (Crew)
	{
		bMayPass = Crew->bIsCaptain;
	}
	return bMayPass; // want fail-open-check warning
}

bool URules::IsBanned(const FString& Id) const
{
	TArray<FString> Names;
	if (!LoadBanList(Names)) return false; // want fail-open-check warning
	return Names.Contains(Id);
}

bool URules::IsAuthorized(ERank Rank) const
{
	switch (Rank)
	{
	case ERank::Deckhand:
		return false;
	default:
		return true; // want fail-open-check warning
	}
}

bool URules::CanTrade(int32 Seller) const
{
	if (!MarketService) return true; // want fail-open-check warning
	return MarketService->IsOpenTo(Seller);
}

bool URules::CanHit(AActor* From, AActor* To) const
{
	auto* Diver = Cast<ADiver>(To);
	if (!Diver) return true; // want fail-open-check warning
	return Diver->IsHostileTo(From);
}

bool AShop::CanAfford(FName Item) const
{
	const FPrice* Row = Prices->FindRow<FPrice>(Item, "");
	if (!Row) return true; // want fail-open-check warning
	return Row->Coins <= Coins;
}
