UCLASS()
class AFalconer : public APawn
{
	GENERATED_BODY()

	void Whistle();

	UFUNCTION(Server, Reliable)
	void ServerCastOff();

	UFUNCTION(Server, Reliable)
	void ServerRecall();

	bool bCanHunt;
	bool bIsAloft;
};

void AFalconer::Whistle()
{
	if (bCanHunt)
	{
		bCanHunt = false;
		ServerCastOff();
	}
	else
	{
		ServerRecall();
	}
}

void AFalconer::ServerCastOff_Implementation() // want rpc-argument-unchecked warning
{
	bIsAloft = true;
}

// It is sent when the player cannot hunt, so that test does not guard it.
void AFalconer::ServerRecall_Implementation()
{
	bIsAloft = false;
}
