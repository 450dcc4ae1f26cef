USTRUCT()
struct FCrate : public FFastArraySerializerItem
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Apples;
};

USTRUCT()
struct FCargo : public FFastArraySerializer
{
	GENERATED_BODY()

	void Eat(FCrate& Crate) { --Crate.Apples; }
	void Jettison() { Crates.Pop(); } // want dirty-mark-missing error
	void Refill(FCrate& Crate) { Crate.Apples = 10; MarkItemDirty(Crate); }

	UPROPERTY()
	TArray<FCrate> Crates;
};

UCLASS()
class ABarge : public AActor
{
	GENERATED_BODY()

	void Feed(int32 Index);
	void Restock(int32 Index);
	void Lighten() { if (HasAuthority()) { Cargo.Jettison(); } }

	UPROPERTY(Replicated)
	FCargo Cargo;
};

void ABarge::Feed(int32 Index)
{
	if (!HasAuthority()) { return; }
	Cargo.Eat(Cargo.Crates[Index]); // want dirty-mark-missing error fix
}

void ABarge::Restock(int32 Index)
{
	if (!HasAuthority()) { return; }
	Cargo.Refill(Cargo.Crates[Index]);
}
