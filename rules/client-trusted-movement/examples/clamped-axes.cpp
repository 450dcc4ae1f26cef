UCLASS()
class APuck : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Unreliable)
	void ServerSlide(FVector Spot);

	UFUNCTION(Server, Unreliable)
	void ServerDrift(FVector Spot);

	UFUNCTION(Server, Unreliable)
	void ServerSkid(FVector Spot);

	void KeepOnRink(FVector& Spot) const
	{
		Spot.X = FMath::Clamp(Spot.X, -HalfRink, HalfRink);
		Spot.Y = FMath::Clamp(Spot.Y, -HalfRink, HalfRink);
	}

	float HalfRink = 400.f;
	bool bHasBoards;
};

void APuck::ServerSlide_Implementation(FVector Spot)
{
	KeepOnRink(Spot);
	SetActorLocation(Spot);
}

void APuck::ServerDrift_Implementation(FVector Spot)
{
	if (bHasBoards)
	{
		KeepOnRink(Spot);
	}
	SetActorLocation(Spot); // want client-trusted-movement warning
}

void APuck::ServerSkid_Implementation(FVector Spot)
{
	Spot.X = FMath::Clamp(Spot.X, -HalfRink, HalfRink);
	SetActorLocation(Spot); // want client-trusted-movement error
}
