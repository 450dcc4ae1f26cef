UCLASS()
class AKiln : public AActor
{
	GENERATED_BODY()

public:
	void Book(APlayerState* Potter) { BookedBy = Potter; }
	bool IsFreeFor(APlayerState* Potter) const { return !BookedBy || BookedBy == Potter; }
	void Light() { bIsLit = true; }

	UPROPERTY(Replicated)
	APlayerState* BookedBy;

	bool bIsLit;
};

UCLASS()
class APotter : public APawn
{
	GENERATED_BODY()

	// Any kiln is booked in any player's name, which keeps the others out.
	UFUNCTION(Server, Reliable)
	void ServerBook(AKiln* Kiln, APlayerState* Who); // want server-rpc-unvalidated error

	// The next request takes it for the server's own choice.
	UFUNCTION(Server, Reliable)
	void ServerTend(AKiln* Kiln); // want server-rpc-unvalidated error

	UFUNCTION(Server, Reliable)
	void ServerLight(); // want server-rpc-unvalidated notice

	// It is tested before it is kept.
	UFUNCTION(Server, Reliable)
	void ServerTendNear(AKiln* Kiln); // want server-rpc-unvalidated notice

	UPROPERTY(Replicated)
	AKiln* Tended;
};

void APotter::ServerBook_Implementation(AKiln* Kiln, APlayerState* Who)
{
	if (Kiln) Kiln->Book(Who);
}

void APotter::ServerTend_Implementation(AKiln* Kiln)
{
	Tended = Kiln;
}

void APotter::ServerLight_Implementation()
{
	if (Tended) Tended->Light();
}

void APotter::ServerTendNear_Implementation(AKiln* Kiln)
{
	if (Kiln && GetDistanceTo(Kiln) < 300.f) Tended = Kiln;
}
