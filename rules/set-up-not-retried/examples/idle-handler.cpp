UCLASS()
class APurserController : public APlayerController
{
	GENERATED_BODY()

	void BeginPlay()
	{
		if (APurserState* State = GetPlayerState<APurserState>())
		{
			State->OnPaid.AddDynamic(this, &APurserController::Bank);
		}
	}

	void Bank()
	{
		if (!HasAuthority()) { return; }
		++Banked;
	}

	int32 Banked;
};
