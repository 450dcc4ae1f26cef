UCLASS()
class UBannerStyle : public UObject
{
	GENERATED_BODY()

public:
	void SetMotto(FName Value) { Motto = Value; } // want unguarded-replicated-write notice
	void SetTears(int32 Value) { Tears = Value; } // want unguarded-replicated-write warning

	UPROPERTY(EditAnywhere, Replicated)
	FName Motto;

	UPROPERTY(Replicated)
	int32 Tears;
};

UCLASS()
class UTideGameModeComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	void Turn() { ++Tide; } // want unguarded-replicated-write notice

	UPROPERTY(Replicated)
	int32 Tide;
};
