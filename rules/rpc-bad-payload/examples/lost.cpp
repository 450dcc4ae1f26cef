UCLASS()
class UOrder : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class UChart : public UDataAsset
{
	GENERATED_BODY()
};

USTRUCT()
struct FBriefing
{
	GENERATED_BODY()

	UPROPERTY()
	UOrder* Order;
};

UCLASS()
class ASailor : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerObey(UOrder* Order); // want rpc-bad-payload warning

	UFUNCTION(Server, Reliable)
	void ServerClose(UUserWidget* Screen); // want rpc-bad-payload warning

	UFUNCTION(Client, Reliable)
	void ClientQueue(const TArray<UOrder*>& Orders); // want rpc-bad-payload warning

	UFUNCTION(Client, Reliable)
	void ClientBrief(const FBriefing& Briefing); // want rpc-bad-payload warning

	UFUNCTION(Server, Reliable)
	void ServerFile(UObject* Report); // want rpc-bad-payload warning

	UFUNCTION(Client, Reliable)
	void ClientChart(UChart* Chart); // want rpc-bad-payload warning

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastSalute(APlayerController* Officer); // want rpc-bad-payload warning

	UFUNCTION(Server, Reliable)
	void ServerSay(const FString& Line); // want rpc-bad-payload notice

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastWake(const TArray<FVector>& Points); // want rpc-bad-payload notice

	UFUNCTION(Client, Reliable)
	void ClientRoster(const FString& Names); // want rpc-bad-payload notice
};

void ASailor::Report()
{
	UChart* Draft = NewObject<UChart>(this);
	ServerFile(Draft);
}

void ASailor::Survey()
{
	ClientChart(NewObject<UChart>(this));
}

void ASailor::MulticastSalute_Implementation(APlayerController* Officer)
{
	Face(Officer->GetPawn());
}

void ASailor::MulticastWake_Implementation(const TArray<FVector>& Points)
{
	for (int32 Index = 0; Index < Points.Num(); ++Index)
	{
		Splash(Points[Index]);
	}
}

void ASailor::CallRoll(const TArray<FString>& Crew)
{
	FString Names;
	for (const FString& Name : Crew)
	{
		Names += Name;
	}
	ClientRoster(Names);
}
