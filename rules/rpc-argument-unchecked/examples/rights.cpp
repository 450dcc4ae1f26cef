UCLASS()
class AUmpire : public APlayerController
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerWipeBoard();
	UFUNCTION(Server, Reliable)
	void ServerEndRound();
	void WipeBoard();
	void EndRound();

	bool bIsAdmin;
	int32 Points;
	int32 Round;
};

void AUmpire::WipeBoard() { if (bIsAdmin) ServerWipeBoard(); }
void AUmpire::ServerWipeBoard_Implementation() { Points = 0; } // want rpc-argument-unchecked warning

void AUmpire::EndRound() { if (bIsAdmin) ServerEndRound(); }
void AUmpire::ServerEndRound_Implementation() { if (bIsAdmin) Round++; }
