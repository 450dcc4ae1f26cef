UCLASS()
class UCellarComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, meta = (ToolTip = "Adds (one) cask"))
	void AddCask(int32 Cask);

	UFUNCTION(BlueprintCallable, blueprintauthorityonly)
	void Clear();

	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly)
	void Collapse(AActor* Victim);

	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly)
	int32 CountCasks() const { return Casks.Num(); }

	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly)
	void TakeCask() { TakeChecked(); }

	UFUNCTION(Exec, BlueprintAuthorityOnly)
	void FillCellar() { Casks.Add(0); }

private:
	void Drain() { Casks.Empty(); }
	void TakeChecked();

	UPROPERTY(Replicated)
	TArray<int32> Casks;
};

void UCellarComponent::BeginPlay()
{
	AddCask(1);
}

void UCellarComponent::AddCask(int32 Cask)
{
	Casks.Add(Cask); // want blueprint-authority-only warning
}

void UCellarComponent::Clear()
{
	Drain(); // want blueprint-authority-only notice
}

void UCellarComponent::Collapse(AActor* Victim)
{
	UGameplayStatics::ApplyDamage(Victim, 50.f, nullptr, GetOwner(), nullptr); // want blueprint-authority-only notice
}

void UCellarComponent::TakeChecked()
{
	if (GetOwnerRole() == ROLE_Authority) { Casks.Pop(); }
}

// The specifier's rule speaks for the functions above; this one lacks it.
UCLASS()
class AVat : public AActor
{
	GENERATED_BODY()

public:
	void Stir() { ++Turns; } // want unguarded-replicated-write

	UPROPERTY(Replicated)
	int32 Turns;
};
