UCLASS()
class ATownCrier : public APawn
{
	GENERATED_BODY()

	UFUNCTION(NetMulticast, Reliable)
	void MulticastWinner(APlayerController* Winner); // want rpc-bad-payload warning
	UFUNCTION(NetMulticast, Reliable)
	void MulticastTurn(APlayerController* Next);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastVolley(AController* EventInstigator);
	UFUNCTION(Client, Reliable)
	void ClientToken(UObject* Token); // want rpc-bad-payload warning
};

void ATownCrier::MulticastWinner_Implementation(APlayerController* Winner) { OnWinner.Broadcast(Winner); }
void ATownCrier::MulticastTurn_Implementation(APlayerController* Next) { if (Next == GetController()) OnMyTurn.Broadcast(); }
void ATownCrier::MulticastVolley_Implementation(AController* EventInstigator) { LooseArrows(EventInstigator); }
void ATownCrier::ClientToken_Implementation(UObject* Token) {}
void ATownCrier::PossessedBy(AController* NewController) { ClientToken(NewObject<UObject>(this)); }
