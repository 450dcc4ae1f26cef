UCLASS()
class UKiln : public UActorComponent
{
	GENERATED_BODY()

public:
	void Light() { GetWorld()->GetTimerManager().SetTimer(Handle, this, &UKiln::Finish, 2.f, false); }
	void Stoke()
	{
		if (GetOwner()->HasAuthority()) { Heat += 1; }
	}
	void Empty()
	{
		if (GetOwner()->HasAuthority()) { Pots = 0; } // want action-never-reaches-server warning
	}
	void Flood()
	{
		if (GetOwner()->HasAuthority()) { Heat = 0; } // want action-never-reaches-server notice
	}

private:
	void Finish()
	{
		if (GetOwner()->HasAuthority()) { Pots += 1; } // want action-never-reaches-server warning
	}

	UPROPERTY(Replicated) int32 Pots;
	UPROPERTY(Replicated) int32 Heat;
};

UCLASS()
class APotter : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable) void ServerStoke();
	UFUNCTION(BlueprintImplementableEvent) void OnGlaze();

	void Fire() { Kiln->Light(); }
	void DebugFlood() { Kiln->Flood(); }

	// The client's own call does nothing, and its request does the rest.
	void Stoke()
	{
		Kiln->Stoke();
		Ask();
	}
	void Ask() { ServerStoke(); }

	// Blueprint may send the request.
	void Glaze()
	{
		OnGlaze();
		if (HasAuthority()) { bGlazed = true; } // want action-never-reaches-server notice
	}

	UKiln* Kiln;
	UPROPERTY(Replicated) bool bGlazed;
};

void APotter::ServerStoke_Implementation() { Kiln->Stoke(); }

void APotter::SetupPlayerInputComponent(UInputComponent* Input)
{
	Input->BindAction("Fire", IE_Pressed, this, &APotter::Fire);
	Input->BindAction("Stoke", IE_Pressed, this, &APotter::Stoke);
	Input->BindAction("Glaze", IE_Pressed, this, &APotter::Glaze);
	Input->BindAction("Flood", IE_Pressed, this, &APotter::DebugFlood);
}

UCLASS()
class UKilnPanel : public UUserWidget
{
	GENERATED_BODY()

	void NativeConstruct() override { TakeButton->OnClicked.AddDynamic(this, &UKilnPanel::Take); }
	UFUNCTION() void Take() { Kiln->Empty(); }

	UKiln* Kiln;
};

UCLASS()
class UWheelPanel : public UUserWidget
{
	GENERATED_BODY()

	UFUNCTION(BlueprintCallable)
	void Learn()
	{
		LastLesson = Abilities->GiveAbilityAndActivateOnce(Throwing); // want action-never-reaches-server warning
	}
};
