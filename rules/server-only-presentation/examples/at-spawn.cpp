UCLASS()
class AFencer : public ACharacter
{
	GENERATED_BODY()

	void SetupPlayerInputComponent(UInputComponent* Input) { Input->BindAction("Draw", IE_Pressed, this, &AFencer::Draw); }
	void Draw() { UGameplayStatics::PlaySoundAtLocation(this, Ring, GetActorLocation()); }

	void BeginPlay()
	{
		if (HasAuthority()) { Draw(); } // want server-only-presentation notice
	}
};

UCLASS()
class AFirework : public APawn
{
	GENERATED_BODY()

	void BeginPlay()
	{
		if (HasAuthority()) { UGameplayStatics::SpawnEmitterAttached(Trail, RootComponent); } // want server-only-presentation warning
	}
};
