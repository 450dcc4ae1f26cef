UCLASS()
class ADiver : public ACharacter
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable, WithValidation)
	void ServerDive(float Depth);

	bool IsUnderwater() const { return true; }
};
