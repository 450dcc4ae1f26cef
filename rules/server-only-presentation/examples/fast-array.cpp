USTRUCT()
struct FErrand : public FFastArraySerializerItem
{
	GENERATED_BODY()

	void PostReplicatedAdd(const FErrands& List) { List.OnAdded.Broadcast(); }
};

USTRUCT()
struct FErrands : public FFastArraySerializer
{
	GENERATED_BODY()

	void Note(FErrand Errand) { MarkItemDirty(Items.Add_GetRef(Errand)); }

	UPROPERTY()
	TArray<FErrand> Items;
	FOnAdded OnAdded;
};

UCLASS()
class AVillageState : public AGameStateBase
{
	GENERATED_BODY()

public:
	void Tick(float DeltaSeconds)
	{
		if (!HasAuthority()) { return; }
		Errands.Note(FErrand());
		OnErrandsChanged.Broadcast();
	}

	UPROPERTY(Replicated)
	FErrands Errands;
	FOnErrandsChanged OnErrandsChanged;
};

UCLASS()
class UErrandWidget : public UUserWidget
{
	GENERATED_BODY()

	void Watch(AVillageState* Village) { Village->OnErrandsChanged.AddUObject(this, &UErrandWidget::Refresh); }
};
