UCLASS()
class ASled : public APawn
{
	GENERATED_BODY()

	UFUNCTION(Server, Reliable)
	void ServerLean(float Angle);
	UFUNCTION(server, reliable)
	void ServerPush(float Force);
	UFUNCTION(Server, Unreliable)
	void ServerPose(FRotator Pose);
	UFUNCTION(NetMulticast, Reliable)
	void MulticastPose(FRotator Pose);

	void SendLean();
	void Steer(float Value);
	void Drift();
	void Shoot();
	void Wave();
	void Sample();
	void Poll();
	void Report();

	bool bSliding;
	float Lean;
	float Speed;
	float SampleRate = 0.05f;
};

void ASled::Tick(float DeltaSeconds)
{
	if (IsLocallyControlled() && GetController())
	{
		SendLean();
		ServerPose(GetActorRotation());
	}
	Drift();
}

void ASled::SendLean()
{
	ServerLean(GetActorRotation().Roll); // want reliable-rpc-in-tick error fix
}

void ASled::Drift()
{
	Speed = GetVelocity().Size();
	if (bSliding && Speed > 10.f)
	{
		ServerPush(Speed); // want reliable-rpc-in-tick warning
	}
}

void ASled::SetupPlayerInputComponent(UInputComponent* Input)
{
	Input->BindAxis("Steer", this, &ASled::Steer);
	Input->BindAxis("Push", this, &ASled::ServerPush); // want reliable-rpc-in-tick error
	UEnhancedInputComponent* Enhanced = Cast<UEnhancedInputComponent>(Input);
	Enhanced->BindAction(ShootAction, ETriggerEvent::Triggered, this, &ASled::Shoot);
	Enhanced->BindAction(WaveAction, ETriggerEvent::Triggered, this, &ASled::Wave);
}

void ASled::Steer(float Value)
{
	ServerPush(Value); // want reliable-rpc-in-tick error
}

void ASled::Shoot()
{
	ServerPush(-1.f); // want reliable-rpc-in-tick warning
}

void ASled::Wave()
{
	ServerPush(0.f); // want reliable-rpc-in-tick notice
}

void ASled::BeginPlay()
{
	GetWorldTimerManager().SetTimer(SampleTimer, this, &ASled::Sample, SampleRate, true);
	GetWorldTimerManager().SetTimer(ReportTimer, this, &ASled::Report, 1.f / 60.f, true);
	GetWorldTimerManager().SetTimer(NudgeTimer, [this]() { ServerPush(2.f); }, 0.05f, true); // want reliable-rpc-in-tick warning
	Poll();
}

void ASled::Sample()
{
	ServerPush(Speed); // want reliable-rpc-in-tick warning
}

void ASled::Report()
{
	ServerPush(Speed); // want reliable-rpc-in-tick error
}

void ASled::Poll()
{
	ServerPush(Speed); // want reliable-rpc-in-tick error
	GetWorldTimerManager().SetTimerForNextTick(this, &ASled::Poll);
}

void ASled::ServerLean_Implementation(float Angle)
{
	Lean = FMath::Clamp(Angle, -30.f, 30.f);
}

void ASled::ServerPush_Implementation(float Force)
{
	Speed += Force;
}

void ASled::ServerPose_Implementation(FRotator Pose)
{
	MulticastPose(Pose); // want reliable-rpc-in-tick error
}

void ASled::MulticastPose_Implementation(FRotator Pose)
{
	GetMesh()->SetWorldRotation(Pose);
}
