UCLASS()
class AStall : public APawn
{
	GENERATED_BODY()

	UPROPERTY(Replicated) int32 Stock;
	UPROPERTY(Replicated) int32 Shelf;
	UPROPERTY(Replicated) int32 Rent; // want authority-table-drift warning
	UPROPERTY(Replicated) int32 Price; // want authority-table-drift
	UPROPERTY(Replicated) int32 Takings; // want authority-table-drift
	UPROPERTY(Replicated) int32 Debt; // want authority-table-drift

	UFUNCTION(Server, Reliable)
	void ServerArrange(int32 NewPrice, int32 NewShelf);
};

void AStall::ServerArrange_Implementation(int32 NewPrice, int32 NewShelf)
{
	Price = NewPrice;
	Shelf = FMath::Clamp(NewShelf, 0, 3);
}

void AStall::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AStall, Stock);
	DOREPLIFETIME(AStall, Shelf);
	DOREPLIFETIME(AStall, Rent);
	DOREPLIFETIME(AStall, Price);
	DOREPLIFETIME(AStall, Takings);
	DOREPLIFETIME(AStall, Debt);
}
