UCLASS()
class AHarpoon : public AActor
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerUse();
};

UCLASS()
class ANet : public AActor
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerUse();
};

UCLASS()
class AFlare : public AActor
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerUse();
};

UCLASS()
class ATool : public AActor
{
	GENERATED_BODY()
};

UCLASS()
class AOar : public ATool
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerUse();
};

UCLASS()
class ASpyglass : public AActor
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerUse();

	APawn* GetHolder() const { return Cast<APawn>(GetOwner()); }
};

UCLASS()
class ARadio : public AActor
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerUse();

	UNetConnection* GetNetConnection() const override;
};

UCLASS()
class UPockets : public UActorComponent
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerUse();
};

UCLASS()
class ASailor : public ACharacter
{
	GENERATED_BODY()

	ASailor()
	{
		Pockets = CreateDefaultSubobject<UPockets>(TEXT("Pockets"));
	}

	UPockets* Pockets;
	TSubclassOf<ANet> NetClass;

	UFUNCTION(Server, Reliable)
	void ServerUse();
};

void ASailor::Hold(ATool* Tool)
{
	Tool->SetOwner(this);
}

void ASailor::Outfit()
{
	FActorSpawnParameters Params;
	Params.Owner = this;
	GetWorld()->SpawnActor<AHarpoon>(Params);
	GetWorld()->SpawnActorDeferred<AFlare>(AFlare::StaticClass(), GetTransform(), this);
}

void ASailor::CastNet()
{
	FActorSpawnParameters Params;
	Params.Owner = this;
	GetWorld()->SpawnActor(NetClass, nullptr, Params);
}

UCLASS()
class ACapstan : public AActor, public IWorkable
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerUse();
};

UCLASS()
class ACannon : public AActor
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerUse();
};

void ASailor::Work(AActor* Focus)
{
	if (Focus->Implements<UWorkable>())
	{
		Focus->SetOwner(this);
	}
}

static void HandOver(AActor* Thing, APawn* Taker)
{
	Thing->SetOwner(Taker);
}

void ASailor::Man(ACannon* Cannon)
{
	HandOver(Cannon, this);
}
