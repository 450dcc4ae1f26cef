UCLASS()
class AJukebox : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerPlayUpTo(int32 Track); // want server-rpc-unvalidated error
	UFUNCTION(Server, Reliable)
	void ServerPlayUnlessPast(int32 Track); // want server-rpc-unvalidated error
	UFUNCTION(Server, Reliable)
	void ServerPlayBelow(int32 Track); // want server-rpc-unvalidated notice
	UFUNCTION(Server, Reliable)
	void ServerPlayCountingFromOne(int32 Track); // want server-rpc-unvalidated notice
	UFUNCTION(Server, Reliable)
	void ServerQueue(int32 Track); // want server-rpc-unvalidated error

	void PlayQueued();

	TArray<int32> Plays;
	int32 Queued;
};

void AJukebox::ServerPlayUpTo_Implementation(int32 Track)
{
	if (Track >= 0 && Track <= Plays.Num()) Plays[Track]++;
}

void AJukebox::ServerPlayUnlessPast_Implementation(int32 Track)
{
	if (Track < 0 || Track > Plays.Num()) return;
	Plays[Track]++;
}

void AJukebox::ServerPlayBelow_Implementation(int32 Track)
{
	if (Track < 0 || Track >= Plays.Num()) return;
	Plays[Track]++;
}

void AJukebox::ServerPlayCountingFromOne_Implementation(int32 Track)
{
	if (Track >= 1 && Track <= Plays.Num()) Plays[Track - 1]++;
}

void AJukebox::ServerQueue_Implementation(int32 Track)
{
	Queued = Track;
}

void AJukebox::PlayQueued()
{
	Plays[Queued]++;
}
