import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { writeTable } from "../../src/review/table/table.ts";
import { edit } from "../support/changes.ts";
import { type Files, snapshotOf } from "../support/snapshots.ts";

/** A small game with no finding, whose correctness rests on code in other functions, classes and files. */
export const GAME: Files = {
  "Miner.h": `UCLASS()
class AMiner : public ACharacter
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type Reason) override;
	virtual void Tick(float DeltaTime) override;
	virtual void SetupPlayerInputComponent(UInputComponent* Input) override;
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

	UFUNCTION(BlueprintCallable)
	void AddOre(int32 Amount);

private:
	UFUNCTION(Server, Reliable, WithValidation)
	void ServerDig(int32 Depth);

	UFUNCTION(Server, Unreliable, WithValidation)
	void ServerLean(float Angle);

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastSparks();

	UFUNCTION()
	void OnRep_Lamp();

	void PressDig();
	void SendLean();
	void Descend(int32 Steps);
	void Refuel();
	void HearQuake();
	bool IsInCharge() const;

	UPROPERTY(Replicated)
	int32 Ore;

	UPROPERTY(Replicated)
	int32 Floor;

	UPROPERTY(ReplicatedUsing = OnRep_Lamp)
	float Lamp;

	UPROPERTY()
	UPointLightComponent* Light;

	UPROPERTY()
	AShaft* Shaft;

	float Lean;
	FDelegateHandle QuakeHandle;
};
`,
  "Miner.cpp": `#include "Miner.h"
#include "Net/UnrealNetwork.h"

void AMiner::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME_CONDITION(AMiner, Ore, COND_OwnerOnly);
	DOREPLIFETIME(AMiner, Floor);
	DOREPLIFETIME(AMiner, Lamp);
}

void AMiner::BeginPlay()
{
	Super::BeginPlay();
	QuakeHandle = Shaft->OnQuake.AddRaw(this, &AMiner::HearQuake);
	if (IsInCharge())
	{
		Refuel();
	}
}

void AMiner::EndPlay(const EEndPlayReason::Type Reason)
{
	Shaft->OnQuake.Remove(QuakeHandle);
	Super::EndPlay(Reason);
}

void AMiner::Tick(float DeltaTime)
{
	Super::Tick(DeltaTime);
	if (IsLocallyControlled())
	{
		SendLean();
	}
}

void AMiner::SetupPlayerInputComponent(UInputComponent* Input)
{
	Input->BindAction("Dig", IE_Pressed, this, &AMiner::PressDig);
}

bool AMiner::IsInCharge() const
{
	return HasAuthority();
}

void AMiner::AddOre(int32 Amount)
{
	if (!HasAuthority()) return;
	Ore += Amount;
}

void AMiner::PressDig()
{
	ServerDig(1);
}

void AMiner::SendLean()
{
	ServerLean(GetControlRotation().Roll);
}

bool AMiner::ServerDig_Validate(int32 Depth)
{
	if (Depth < 0 || Depth > 3) return false;
	return true;
}

void AMiner::ServerDig_Implementation(int32 Depth)
{
	Descend(Depth);
	MulticastSparks();
}

bool AMiner::ServerLean_Validate(float Angle)
{
	return Angle >= -45.f && Angle <= 45.f;
}

void AMiner::ServerLean_Implementation(float Angle)
{
	Lean = Angle;
}

void AMiner::Descend(int32 Steps)
{
	Floor += Steps;
	Shaft->Widen(Steps);
}

void AMiner::MulticastSparks_Implementation()
{
	UGameplayStatics::PlaySoundAtLocation(this, nullptr, GetActorLocation());
}

void AMiner::Refuel()
{
	Lamp = 1.f;
	OnRep_Lamp();
}

void AMiner::OnRep_Lamp()
{
	Light->SetVisibility(Lamp > 0.f);
}

void AMiner::HearQuake()
{
	Lean = 0.f;
}
`,
  "Shaft.h": `UCLASS()
class AShaft : public AActor
{
	GENERATED_BODY()

public:
	AShaft();
	void Widen(int32 Metres);
	void Collapse(AActor* Victim);
	virtual void NotifyActorBeginOverlap(AActor* Other) override;
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

	FSimpleMulticastDelegate OnQuake;

private:
	UPROPERTY(Replicated)
	int32 Width;
};
`,
  "Shaft.cpp": `#include "Shaft.h"
#include "Net/UnrealNetwork.h"

AShaft::AShaft()
{
	bReplicates = true;
	NetCullDistanceSquared = 25000000.f;
}

void AShaft::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AShaft, Width);
}

void AShaft::Widen(int32 Metres)
{
	if (GetLocalRole() != ROLE_Authority) return;
	Width += Metres;
}

void AShaft::NotifyActorBeginOverlap(AActor* Other)
{
	if (HasAuthority())
	{
		Collapse(Other);
	}
}

void AShaft::Collapse(AActor* Victim)
{
	UGameplayStatics::ApplyDamage(Victim, 50.f, nullptr, this, UDamageType::StaticClass());
	GetWorld()->GetAuthGameMode()->ResetLevel();
}
`,
  "Text.cpp": `FString Shout(const FString& Words)
{
	return Words.ToUpper();
}
`,
};

/** One edit of the game for each kind of subject, which brings a bug in. */
export const BUGS = {
  rpc: [/, WithValidation(?=\)\n\tvoid ServerDig)|bool AMiner::ServerDig_Validate[\s\S]*?\n\}\n/, ""],
  property: ["\tDOREPLIFETIME(AMiner, Floor);\n", ""],
  write: ["\tif (!HasAuthority()) return;\n", ""],
  removal: ["\tShaft->OnQuake.Remove(QuakeHandle);\n", ""],
  multicast: [/UGameplayStatics::PlaySoundAtLocation.*/, "SetActorEnableCollision(false);"],
  tick: ["Server, Unreliable", "Server, Reliable"],
  outcome: ["\tif (HasAuthority())\n\t{\n\t\tCollapse(Other);\n\t}\n", "\tCollapse(Other);\n"],
  class: ["\tbReplicates = true;\n", ""],
} as const;

/** With one more RPC on the miner, such as `ServerWave(int32 Times)`. */
export function withRpc(signature: string, body: string, specifiers = "Server, Reliable", files = GAME): Files {
  return edit(
    files,
    ["\tvoid PressDig();", `\tUFUNCTION(${specifiers})\n\tvoid ${signature};\n\n$&`],
    ["void AMiner::PressDig()", `void AMiner::${signature.replace("(", "_Implementation(")}\n{\n\t${body}\n}\n\n$&`],
  );
}

/** With one more public function on the miner, such as `bool CanDig()`. */
export function withMethod(signature: string, body: string, annotation = "", files = GAME): Files {
  return edit(
    files,
    ["\tUFUNCTION(BlueprintCallable)\n", `\t${annotation}\n\t${signature};\n\n$&`],
    ["void AMiner::PressDig()", `${signature.replace(" ", " AMiner::")}\n{\n\t${body}\n}\n\n$&`],
  );
}

/** With one more replicated property on the miner. */
export function withProperty(name: string, files = GAME): Files {
  return edit(
    files,
    ["\tfloat Lean;", `\tUPROPERTY(Replicated)\n\tint32 ${name};\n\n$&`],
    ["\tDOREPLIFETIME(AMiner, Lamp);", `$&\n\tDOREPLIFETIME(AMiner, ${name});`],
  );
}

export async function withTable(files: Files): Promise<Files> {
  return { ...files, "AUTHORITY.md": await writeTable(snapshotOf(files), DEFAULT_CONFIG) };
}
