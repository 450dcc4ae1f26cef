UCLASS()
class AForge : public APawn
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	int32 @ Soot;

	UFUNCTION(Server, Reliable)
	void ServerCool();
};

void AForge::Sweep()
{
	Soot = @@;
}

void AForge::ServerCool_Implementation()
{
	UE_LOG(LogTemp, Log, TEXT("cooling ") TEXT("down"))
	SCOPED_FORGE_LOCK(class UBellows*, { Pump(); })
}
