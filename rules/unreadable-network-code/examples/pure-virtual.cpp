UCLASS(Abstract)
class ATool : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerUse();
	virtual void ServerUse_Implementation() PURE_VIRTUAL(ATool::ServerUse_Implementation, );
};
