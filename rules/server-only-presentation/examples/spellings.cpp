UCLASS()
class UJukebox : public UGameInstanceSubsystem
{
	GENERATED_BODY()

public:
	void PlayAt(ETune Tune, FVector Place) { UGameplayStatics::PlaySoundAtLocation(this, Find(Tune), Place); }
};

UCLASS()
class UMoodPanel : public UUserWidget
{
	GENERATED_BODY()
};

UCLASS()
class AOgre : public ACharacter
{
	GENERATED_BODY()

public:
	AOgre() { Club->SetupAttachment(GetMesh()); }

	UFUNCTION(BlueprintImplementableEvent)
	void PlayStompFX();

	UFUNCTION(BlueprintImplementableEvent)
	void OnHungry();

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastSnore();

	void Topple() { GetMesh()->SetSimulatePhysics(true); } // want server-only-presentation warning
	void Brandish() { Club->SetRelativeRotation(Raised); } // want server-only-presentation warning
	void Stomp() { PlayStompFX(); } // want server-only-presentation warning
	void Roar() { Jukebox->PlayAt(ETune::Roar, GetActorLocation()); } // want server-only-presentation warning
	void Sulk() { Mood->Darken(); } // want server-only-presentation warning

	// Clients play this tune too, the actor's root replicates, and nothing says that the event shows anything.
	void Doze()
	{
		Jukebox->PlayAt(ETune::Snore, GetActorLocation());
		GetRootComponent()->SetWorldRotation(Lying);
		OnHungry();
	}

	UStaticMeshComponent* Club;
	UJukebox* Jukebox;
	UMoodPanel* Mood;
};

void AOgre::MulticastSnore_Implementation()
{
	Jukebox->PlayAt(ETune::Snore, GetActorLocation());
}

UCLASS()
class AOgreBrain : public AAIController
{
	GENERATED_BODY()

	void Think(AOgre* Ogre)
	{
		Ogre->Topple();
		Ogre->Brandish();
		Ogre->Stomp();
		Ogre->Roar();
		Ogre->Sulk();
		Ogre->Doze();
	}
};
