USTRUCT()
struct FBuoy : public FFastArraySerializerItem
{
	GENERATED_BODY()

	void PostReplicatedAdd(const struct FBuoys& List) { Marker = List.World->SpawnActor<AActor>(); }
	void PostReplicatedChange(const struct FBuoys& List) {}
	void PreReplicatedRemove(const struct FBuoys& List) {}

	UPROPERTY(NotReplicated)
	AActor* Marker;
};

USTRUCT()
struct FBuoys : public FFastArraySerializer // want fast-array-callbacks warning
{
	GENERATED_BODY()

	UPROPERTY()
	TArray<FBuoy> Buoys;
};
