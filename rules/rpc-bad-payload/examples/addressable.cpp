UCLASS()
class UChart : public UDataAsset
{
	GENERATED_BODY()
};

UCLASS()
class ULogbook : public UObject
{
	GENERATED_BODY()

	bool IsSupportedForNetworking() const override { return true; }
};

UCLASS(EditInlineNew)
class UManoeuvre : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class UOrder : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class ARock : public AActor
{
	GENERATED_BODY()
};

USTRUCT()
struct FBriefing
{
	GENERATED_BODY()

	UPROPERTY(NotReplicated)
	UOrder* Cached;
};

UCLASS()
class ASailor : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerStudy(UChart* Chart, ULogbook* Log, UManoeuvre* Move, ARock* Rock);

	UFUNCTION(Server, Reliable)
	void ServerObey(TSubclassOf<UOrder> Kind, FBriefing Briefing);

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastSalute(APlayerController* Officer);

	UFUNCTION(Server, Reliable, WithValidation)
	void ServerSay(const FString& Line);

	UFUNCTION(Client, Reliable)
	void ClientHint(const FString& Hint);

	UFUNCTION(Client, Reliable)
	void ClientMarks(const TArray<int32>& Marks);
};

bool ASailor::ServerSay_Validate(const FString& Line)
{
	return Line.Len() <= 200;
}

void ASailor::MulticastSalute_Implementation(APlayerController* Officer)
{
	if (Officer && Officer->IsLocalController())
	{
		Nod();
	}
}

void ASailor::Mark(const TArray<int32>& Marks)
{
	if (Marks.Num() < 16)
	{
		ClientMarks(Marks);
	}
}
