UCLASS()
class AGrocer : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable, WithValidation)
	void ServerOrder(int32 Shelf, int32 Count);
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerTip(int32 Sum);
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerRing(int32 Shelf, float Volume);
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerScrap(AActor* Cart);
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerRestock(int32 Shelf, int32 Count, bool bQuietly);
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastRing(float Volume);

	TArray<int32> Shelves;
	int32 Till;
};

bool AGrocer::ServerOrder_Validate(int32 Shelf, int32 Count) { return Shelves.IsValidIndex(Shelf); }
void AGrocer::ServerOrder_Implementation(int32 Shelf, int32 Count) { Shelves[Shelf] += Count; } // want rpc-argument-unchecked error

bool AGrocer::ServerTip_Validate(int32 Sum) { return GetController() != nullptr; }
void AGrocer::ServerTip_Implementation(int32 Sum) { Till += Sum; } // want rpc-argument-unchecked error

bool AGrocer::ServerRing_Validate(int32 Shelf, float Volume) { return Shelf >= 0; }
void AGrocer::ServerRing_Implementation(int32 Shelf, float Volume) { MulticastRing(Volume); } // want rpc-argument-unchecked notice
void AGrocer::MulticastRing_Implementation(float Volume) {}

bool AGrocer::ServerScrap_Validate(AActor* Cart) { return Cart->GetOwner() == this; } // want rpc-argument-unchecked warning
void AGrocer::ServerScrap_Implementation(AActor* Cart) { Cart->Destroy(); }

bool AGrocer::ServerRestock_Validate(int32 Shelf, int32 Count, bool bQuietly) { return Shelves.IsValidIndex(Shelf); }
void AGrocer::ServerRestock_Implementation(int32 Shelf, int32 Count, bool bQuietly)
{
	Shelves[Shelf] = FMath::Clamp(Count, 0, 12);
}
