UCLASS()
class AVaulter : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerSpring(FVector Push);
	UFUNCTION(Server, Reliable)
	void ServerSidle(FVector Step);
};

void AVaulter::ServerSpring_Implementation(FVector Push)
{
	GetCharacterMovement()->Launch(Push); // want client-trusted-movement error
}

void AVaulter::ServerSidle_Implementation(FVector Step)
{
	GetRootComponent()->AddLocalOffset(Step); // want client-trusted-movement error
}
