UCLASS()
class AArcher : public ACharacter
{
	GENERATED_BODY()

	AArcher() { Arms->SetOnlyOwnerSee(true); }

	void SetupPlayerInputComponent(UInputComponent* Input)
	{
		Input->BindAction("Nock", IE_Pressed, this, &AArcher::Nock);
		Input->BindAction("Wave", IE_Pressed, this, &AArcher::Wave);
	}

	void Nock()
	{
		UAnimInstance* Animation = Arms->GetAnimInstance();
		Animation->Montage_Play(Nocking);
	}

	void Wave() { GetMesh()->GetAnimInstance()->Montage_Play(Waving); } // want action-never-reaches-server warning

	USkeletalMeshComponent* Arms;
	UPROPERTY(Replicated)
	int32 Arrows;
};
