#define WITH_TUNING (!UE_BUILD_SHIPPING)

UCLASS()
class AWell : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable, WithValidation)
	void ServerDraw();
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerSetDepth(float NewDepth);
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerSetRope(float NewRope);
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerSetBuckets(int32 Count);
	UFUNCTION(Client, Reliable, WithValidation)
	void ClientShowDepth(float Shown);
	UFUNCTION(NetMulticast, Unreliable, WithValidation)
	void MulticastSplash(float Size);

	float Depth;
	float Rope;
	int32 Buckets;
};

bool AWell::ServerDraw_Validate() { return true; } // want validate-always-true notice
void AWell::ServerDraw_Implementation() { Buckets++; }

bool AWell::ServerSetDepth_Validate(float NewDepth) { return true; } // want validate-always-true notice
void AWell::ServerSetDepth_Implementation(float NewDepth)
{
#if WITH_TUNING
	Depth = NewDepth;
#endif
}

bool AWell::ServerSetRope_Validate(float NewRope) { return true; } // want validate-always-true notice
void AWell::ServerSetRope_Implementation(float NewRope) { Rope = FMath::Clamp(NewRope, 0.f, Depth); }

bool AWell::ServerSetBuckets_Validate(int32 Count)
{
	bool bIsFine = true;
	if (Count < 0 || Count > 4) bIsFine = false;
	return bIsFine;
}
void AWell::ServerSetBuckets_Implementation(int32 Count) { Buckets = Count; }

bool AWell::ClientShowDepth_Validate(float Shown) { return true; }
void AWell::ClientShowDepth_Implementation(float Shown) { Depth = Shown; }

bool AWell::MulticastSplash_Validate(float Size) { return true; }
void AWell::MulticastSplash_Implementation(float Size) {}
