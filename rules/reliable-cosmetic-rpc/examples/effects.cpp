UCLASS()
class ACannon : public APawn
{
	GENERATED_BODY()

	UFUNCTION(BlueprintCallable,
		NetMulticast, reliable)
	void MulticastBoomAndReload();
	UFUNCTION(Client, Reliable) // want reliable-cosmetic-rpc notice fix
	void ClientBoom();
	UFUNCTION(NetMulticast, Reliable) // want reliable-cosmetic-rpc notice
	void MulticastRecoil();
	UFUNCTION(NetMulticast, Unreliable)
	void MulticastSmoke();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastSalute();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastHush();
	UFUNCTION(NetMulticast, Reliable)
	void MulticastNothing();

	UFUNCTION(BlueprintImplementableEvent)
	void OnSalute();
	void Boom();

	UAudioComponent* Fuse;
	int32 Shots;
};

void ACannon::Boom()
{
	UE_LOG(LogTemp, Verbose, TEXT("Boom"));
	UGameplayStatics::PlaySoundAtLocation(this, Roar, GetActorLocation());
	UNiagaraComponent* Flash = UNiagaraFunctionLibrary::SpawnSystemAtLocation(this, Muzzle, GetActorLocation());
	Flash->SetFloatParameter(TEXT("Size"), 2.f);
	Fuse->Play();
}

void ACannon::ClientBoom_Implementation() { Boom(); }
void ACannon::MulticastSmoke_Implementation() { Boom(); }
void ACannon::MulticastRecoil_Implementation() { Crew->PlayAnimMontage(Brace); }
void ACannon::MulticastBoomAndReload_Implementation() { Boom(); --Shots; }
void ACannon::MulticastSalute_Implementation() { Boom(); OnSalute(); }
void ACannon::MulticastHush_Implementation() { Fuse->Stop(); }
void ACannon::MulticastNothing_Implementation() {}
