UCLASS()
class AFencer : public ACharacter
{
	GENERATED_BODY()

	void SquareUp();
	void AboutFace();
	void SpinPreview();

	UFUNCTION(Server, Reliable)
	void ServerAboutFace();
};

void AFencer::SetupPlayerInputComponent(UInputComponent* Input)
{
	Input->BindAction("Square", IE_Pressed, this, &AFencer::SquareUp);
	Input->BindAction("About", IE_Pressed, this, &AFencer::AboutFace);
	Input->BindAction("Inspect", IE_Pressed, this, &AFencer::SpinPreview);
}

void AFencer::SquareUp()
{
	SetActorRotation(FRotator(0.f, GetControlRotation().Yaw, 0.f)); // want action-never-reaches-server warning
}

void AFencer::AboutFace()
{
	AddActorWorldRotation(FRotator(0.f, 180.f, 0.f));
	if (!HasAuthority()) { ServerAboutFace(); }
}

void AFencer::ServerAboutFace_Implementation()
{
	AddActorWorldRotation(FRotator(0.f, 180.f, 0.f));
}

void AFencer::SpinPreview()
{
	Preview->AddActorLocalRotation(FRotator(0.f, 15.f, 0.f));
}
