UCLASS()
class AScarecrow : public APawn
{
	GENERATED_BODY()

public:
	void BeginPlay() override { InitEars(); }

	void InitEars()
	{
		UGameplayMessageSubsystem::Get(this).RegisterListener(TAG_Crow, this, &AScarecrow::OnCrow);
	}

	void Listen()
	{
		UGameplayMessageSubsystem::Get(this).RegisterListener(TAG_Storm, this, &AScarecrow::OnStorm); // want missing-removal notice
	}

	void Burn()
	{
		Abilities->AddLooseGameplayTag(TAG_Burning); // want missing-removal notice
		Crumble();
	}

	void Crumble() { Destroy(); }

	void InitOutfit(UObject* Hat) { Wear(Hat); }

	void Wear(UObject* Hat)
	{
		AddReplicatedSubObject(Hat); // want missing-removal notice
	}

	UAbilitySystemComponent* Abilities;
};
