USTRUCT()
struct FHull
{
	GENERATED_BODY()

	UPROPERTY()
	UStaticMesh* Shape;

	UPROPERTY()
	int32 Dents;
};

UCLASS()
class AFerry : public APawn
{
	GENERATED_BODY()

public:
	void Dent()
	{
		if (HasAuthority()) { ++Hull.Dents; } // want repnotify-skipped-on-server notice
	}

	void Refit(UStaticMesh* Shape)
	{
		if (HasAuthority()) { Hull.Shape = Shape; } // want repnotify-skipped-on-server warning
	}

	void Cross()
	{
		if (HasAuthority()) { ++Crossings; } // want repnotify-skipped-on-server notice
	}

	void Board()
	{
		if (HasAuthority()) { ++Riders; } // want repnotify-skipped-on-server warning
	}

	void ResetRiders()
	{
		if (HasAuthority()) { Riders = 0; } // want repnotify-skipped-on-server notice
	}

	void Leave()
	{
		ResetRiders();
		GetWorld()->ServerTravel(TEXT("Harbour"));
	}

	UFUNCTION()
	void OnRep_Hull() { Body->SetStaticMesh(Hull.Shape); }

	UFUNCTION()
	void OnRep_Crossings() { OnCrossed.Broadcast(); }

	UFUNCTION()
	void OnRep_Riders() { OnBoarded.Broadcast(); }

	FSimpleMulticastDelegate OnCrossed;
	FSimpleMulticastDelegate OnBoarded;

	UPROPERTY(ReplicatedUsing = OnRep_Hull)
	FHull Hull;

	UPROPERTY(ReplicatedUsing = OnRep_Crossings)
	int32 Crossings;

	UPROPERTY(ReplicatedUsing = OnRep_Riders)
	int32 Riders;
};

void AFerry::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AFerry, Hull);
	DOREPLIFETIME(AFerry, Crossings);
	DOREPLIFETIME(AFerry, Riders);
}

void UFerryWidget::Watch(AFerry* Ferry)
{
	Ferry->OnBoarded.AddUObject(this, &UFerryWidget::Redraw);
}
