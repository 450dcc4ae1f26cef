#define TOUCH(Name) UNetPushModelHelpers::MarkPropertyDirty(this, Name)

UCLASS()
class AWinch : public APawn
{
	GENERATED_BODY()

	void ByName()
	{
		if (!HasAuthority()) { return; }
		++Turns;
		UNetPushModelHelpers::MarkPropertyDirty(this, FName("Turns"));
	}

	void ByCheckedName()
	{
		if (!HasAuthority()) { return; }
		++Turns;
		const FName Changed = GET_MEMBER_NAME_CHECKED(AWinch, Turns);
		UNetPushModelHelpers::MarkPropertyDirty(this, Changed);
	}

	void ByIndex(int32 Index)
	{
		if (!HasAuthority()) { return; }
		++Turns;
		MARK_PROPERTY_DIRTY_UNSAFE(this, Index);
	}

	void ByMacro()
	{
		if (!HasAuthority()) { return; }
		++Turns;
		TOUCH(TEXT("Turns"));
	}

	void ByHelper()
	{
		if (!HasAuthority()) { return; }
		++Turns;
		Publish(TEXT("Turns"));
	}

	void Publish(FName Changed) { UNetPushModelHelpers::MarkPropertyDirty(this, Changed); }

	void ByWrongName()
	{
		if (!HasAuthority()) { return; }
		++Turns; // want dirty-mark-missing warning
		UNetPushModelHelpers::MarkPropertyDirty(this, FName("Slack"));
	}

	UPROPERTY(Replicated)
	int32 Turns;

	UPROPERTY(Replicated)
	float Slack;
};

void AWinch::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	FDoRepLifetimeParams Params;
	Params.bIsPushBased = true;
	DOREPLIFETIME_WITH_PARAMS_FAST(AWinch, Turns, Params);
	DOREPLIFETIME_WITH_PARAMS_FAST(AWinch, Slack, Params);
}
