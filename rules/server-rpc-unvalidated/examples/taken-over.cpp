UCLASS()
class ALoom : public AActor
{
	GENERATED_BODY()

public:
	void Start() { bIsWeaving = true; }

	int32 GetWidth()
	{
		CachedWidth = Threads * 2;
		return CachedWidth;
	}

	bool bIsWeaving;
	int32 Threads;
	int32 CachedWidth;
};

UCLASS()
class AWeaver : public APawn
{
	GENERATED_BODY()

	// The server keeps it, and takes it from whoever had it.
	UFUNCTION(Server, Reliable)
	void ServerCarry(ALoom* Loom); // want server-rpc-unvalidated error

	// It is kept too, but only used from afar, which is a warning of rpc-argument-unchecked.
	UFUNCTION(Server, Reliable)
	void ServerSitAt(ALoom* Loom);

	// A getter that fills a cache does nothing to its object.
	UFUNCTION(Server, Reliable)
	void ServerMeasure(ALoom* Loom); // want server-rpc-unvalidated notice

	ALoom* Carried;
	ALoom* Seat;
};

void AWeaver::ServerCarry_Implementation(ALoom* Loom)
{
	if (!Loom) return;
	Carried = Loom;
	Loom->SetOwner(this);
}

void AWeaver::ServerSitAt_Implementation(ALoom* Loom)
{
	if (!Loom) return;
	Seat = Loom;
	Loom->Start();
}

void AWeaver::ServerMeasure_Implementation(ALoom* Loom)
{
	if (Loom) Loom->GetWidth();
}
