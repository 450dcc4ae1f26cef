UCLASS()
class AGong : public AActor
{
	GENERATED_BODY()
	UFUNCTION(NetMulticast, Unreliable) void MulticastDaze(const TArray<APawn*>& Hearers);
	UFUNCTION(NetMulticast, Unreliable) void MulticastFace(AActor* Striker);
	UFUNCTION(NetMulticast, Unreliable) void MulticastBow(AActor* Striker);
	UFUNCTION(NetMulticast, Unreliable) void MulticastSwing(AActor* Swung);
	UFUNCTION(NetMulticast, Unreliable) void MulticastCredit(APlayerState* Player);
	void Face(AActor* Target);
};

void AGong::NotifyActorBeginOverlap(AActor* Other)
{
	if (!HasAuthority()) { return; }
	MulticastDaze(Nearby);
	MulticastFace(Other);
	MulticastBow(Other);
	MulticastSwing(this);
	MulticastCredit(Champion);
}

void AGong::MulticastDaze_Implementation(const TArray<APawn*>& Hearers)
{
	for (APawn* Hearer : Hearers) { Puff(Hearer->GetActorLocation()); } // want used-before-arrival warning
}

void AGong::MulticastFace_Implementation(AActor* Striker) { Face(Striker); } // want used-before-arrival warning
void AGong::MulticastBow_Implementation(AActor* Striker) { if (Striker) { Face(Striker); } }
void AGong::MulticastSwing_Implementation(AActor* Swung) { Face(Swung); }
void AGong::MulticastCredit_Implementation(APlayerState* Player) { Print(Player->GetPlayerName()); } // want used-before-arrival notice
void AGong::Face(AActor* Target) { Puff(Target->GetActorLocation()); }
