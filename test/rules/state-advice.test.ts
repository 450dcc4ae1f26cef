import { describe, expect, it } from "vitest";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { scanSnapshot } from "../../src/review/engine.ts";
import { snapshotOf } from "../support/snapshots.ts";

async function findingOf(rule: string, members: string, rest = "") {
  const text = `UCLASS() class ALamp : public AActor { GENERATED_BODY()
public:
${members}
UFUNCTION() void OnRep_Fuel() { OnFuel.Broadcast(); }
UPROPERTY(ReplicatedUsing = OnRep_Fuel) int32 Fuel;
};
${rest}`;
  const { findings } = await scanSnapshot(snapshotOf(text), DEFAULT_CONFIG);
  const finding = findings.find((candidate) => candidate.rule === rule);
  if (!finding) throw new Error(`no ${rule} finding`);
  return { ...finding, notes: finding.evidence.map(({ note }) => note) };
}

describe("advice on an unguarded write", () => {
  const rule = "unguarded-replicated-write";

  it.each(["", "OnFuel.Broadcast();", "OnRep_Fuel();"])("is an early return when the rest is `%s`", async (rest) => {
    const { advice } = await findingOf(rule, `void Fill() { Fuel = 1; ${rest} }`);
    expect(advice).toContain("Start `Fill` with `if (!HasAuthority()) { return; }`");
  });

  it.each([
    "Wick->AttachToComponent(RootComponent, Rules);",
    "Super::Fill();",
    "Abilities->AddLooseGameplayTag(Lit);",
    "UGameplayStatics::PlaySound2D(this, Glug);",
    "if (HasAuthority()) { ForceNetUpdate(); }",
  ])("guards only the write when the rest is `%s`", async (rest) => {
    const { advice } = await findingOf(rule, `void Fill() { Fuel = 1; ${rest} }`);
    expect(advice).toContain("Put each replicated write inside `if (HasAuthority())`");
  });

  it("does not guard a write that keeps clients from adding something twice", async () => {
    const body = "if (Fuel != 1) { Abilities->AddLooseGameplayTag(Lit); Fuel = 1; }";
    const { advice } = await findingOf(rule, `virtual void Tick(float Delta) override { ${body} }`);
    expect(advice).toContain("do not guard the write alone");
  });

  it("names a caller that would take the guard's `false` for an answer", async () => {
    const members = "bool Burn() { return --Fuel > 0; } void Use() { if (!Burn()) { bSpent = true; } } bool bSpent;";
    expect((await findingOf(rule, members)).advice).toContain("Keep clients out of `Use` too");
  });

  it("does not have a tick send an RPC", async () => {
    const tick = "virtual void Tick(float Delta) override { if (IsLocallyControlled()) { Fuel -= 1; } }";
    expect((await findingOf(rule, tick)).advice).toContain("when something changes");
  });

  it("gives a static function the world's net mode to test", async () => {
    const members = "UFUNCTION(BlueprintCallable) static void Fill(ALamp* Lamp) { Lamp->Fuel = 1; }";
    expect((await findingOf(rule, members)).advice).toContain("`NM_Client`");
  });

  it("shows a known caller, and a sibling that tests authority", async () => {
    const { notes } = await findingOf(
      rule,
      "void Fill() { Fuel = 1; }\nvoid Drain() { if (HasAuthority()) { Fuel = 0; } }",
      "void AInnGameMode::StartPlay() { ALamp* Lamp = FindLamp(); Lamp->Fill(); }",
    );
    expect(notes).toContain("`StartPlay` calls `Fill` today");
    expect(notes).toContain("Its sibling `Drain` does test authority");
  });
});

describe("a skipped notify", () => {
  const rule = "repnotify-skipped-on-server";

  it.each([
    ["ALamp& Lamp", "Lamp."],
    ["ALamp* Lamp", "Lamp->"],
  ])("is called as `%s` needs", async (parameter, access) => {
    const { advice } = await findingOf(rule, "", `void AInnGameMode::Top(${parameter}) { ${access}Fuel = 1; }`);
    expect(advice).toContain(`\`${access}OnRep_Fuel();\``);
  });

  it("starts its evidence at a write that tests authority itself", async () => {
    const members = "UFUNCTION(BlueprintCallable) void Fill() { if (HasAuthority()) { Fuel = 1; } }";
    expect((await findingOf(rule, members)).notes[0]).toBe("`Fill` changes `Fuel` on the server");
  });
});

it("marks a property of a reference through its address", async () => {
  const { advice } = await findingOf(
    "dirty-mark-missing",
    "",
    `void ALamp::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const {
  FDoRepLifetimeParams Params;
  Params.bIsPushBased = true;
  DOREPLIFETIME_WITH_PARAMS_FAST(ALamp, Fuel, Params);
}
void AInnGameMode::Top(ALamp& Lamp) { Lamp.Fuel = 1; }`,
  );
  expect(advice).toContain("MARK_PROPERTY_DIRTY_FROM_NAME(ALamp, Fuel, &Lamp);");
});

it("names the field that a multicast sets, and the replicated property beside it", async () => {
  const { message } = await findingOf(
    "multicast-for-state",
    "UFUNCTION(NetMulticast, Reliable) void MulticastLight();\nUPROPERTY(BlueprintReadOnly) TArray<FWick> Wicks;",
    "void ALamp::MulticastLight_Implementation() { Wicks[0].bLit = true; Fuel -= 1; }",
  );
  expect(message).toContain("sets `bLit` in `Wicks`");
  expect(message).toContain("also changes `Fuel`, which already replicates");
});

it("says that a timer is cleared only to be restarted", async () => {
  const body =
    "GetWorldTimerManager().ClearTimer(Burn); GetWorldTimerManager().SetTimer(Burn, [this] { Dim(); }, 5.f, false);";
  const { message } = await findingOf("missing-removal", `FTimerHandle Burn;\nvoid Light() { ${body} }`);
  expect(message).toContain("clears it only just before making it anew");
});

describe("the harm of an unguarded write", () => {
  it.each([
    [
      "BeginPlay()",
      "Fuel = FMath::RandRange(1, 9);",
      "For a player who joins late, that can overwrite the server's value",
    ],
    ["Tick(float Delta)", "Fuel -= 1;", "If that ever differs from the server's"],
    ["Tick(float Delta)", "if (!HasAuthority()) { Fuel -= 1; }", "leaves that player with a wrong value"],
  ])("in `%s { %s }` is no more than the code shows", async (head, body, harm) => {
    const { message } = await findingOf("unguarded-replicated-write", `virtual void ${head} override { ${body} }`);
    expect(message).toContain(harm);
  });

  it("falls on everyone else when only a player's input makes it", async () => {
    const members = `void BeginPlay() override { InputComponent->BindAction("Fill", IE_Pressed, this, &ALamp::Fill); }
private: void Fill() { Fuel = 9; }`;
    const { message } = await findingOf("unguarded-replicated-write", members);
    expect(message).toContain("the server and the other players keep the default");
  });

  it("comes from the timer, and not from the function that sets it", async () => {
    const members = `void BeginPlay() override { GetWorldTimerManager().SetTimer(Wick, this, &ALamp::Burn, 1.f, true); }
private: void Burn() { --Fuel; }`;
    const { message } = await findingOf("unguarded-replicated-write", members);
    expect(message).toContain("on a timer that `BeginPlay` sets");
  });

  it("is no prediction at start-up", async () => {
    const members = `UFUNCTION(Server, Reliable) void ServerFill();
void BeginPlay() override { Fuel = FMath::RandRange(1, 9); ServerFill(); }`;
    const { message } = await findingOf("unguarded-replicated-write", members);
    expect(message).not.toContain("predict");
  });

  it("owns that there is a test, when it lets some clients through", async () => {
    const members = "UFUNCTION(BlueprintCallable) void Fill(bool bEarly) { if (bEarly || HasAuthority()) { ++Fuel; } }";
    const { message } = await findingOf("unguarded-replicated-write", members);
    expect(message).toContain("behind a test that lets some clients through");
  });
});

it("registers a flag that its owner predicts so that it skips the owner", async () => {
  const skater = `UCLASS() class ASkater : public APawn { GENERATED_BODY()
UPROPERTY(Replicated) bool bTucked;
UFUNCTION(Server, Reliable) void ServerTuck();
void ServerTuck_Implementation() { bTucked = true; }
void SetupPlayerInputComponent(UInputComponent* Input) override { Input->BindAction("Tuck", IE_Pressed, this, &ASkater::Tuck); }
void Tuck() { bTucked = true; ServerTuck(); }
};`;
  const { findings } = await scanSnapshot(snapshotOf(skater), DEFAULT_CONFIG);
  const finding = findings.find(({ rule }) => rule === "property-not-registered");
  expect(finding?.snippet?.text).toContain("DOREPLIFETIME_CONDITION(ASkater, bTucked, COND_SkipOwner);");
});

it("tells two functions of one name apart by their class", async () => {
  const { message, notes } = await findingOf(
    "unguarded-replicated-write",
    "void Refill() { Fuel = 9; }",
    "UCLASS() class ULampPanel : public UUserWidget { GENERATED_BODY() ALamp* Lamp; public: void Refill() { Lamp->Refill(); } };",
  );
  expect(message).toContain("from `ULampPanel::Refill`");
  expect(notes).toContain("`Refill` calls `ALamp::Refill`");
});
