import { describe, expect, it } from "vitest";
import { routeEvidence } from "../../rules/shared/evidence.ts";
import { CLIENTS, EVERYWHERE, LOCAL_PLAYER, NOWHERE, SERVER } from "../../src/unreal/machines.ts";
import { reachOfHere } from "./places.ts";

const raft = (members: string, base = "APawn") =>
  `UCLASS() class ARaft : public ${base} { GENERATED_BODY() public: ${members} };`;

/** The proven machines, then the possible ones. */
function machinesOf(source: string, settings = {}) {
  const { proven, possible } = reachOfHere(source, settings);
  return [proven, possible];
}
const surely = (machines: number) => [machines, machines];
const perhaps = (machines: number) => [NOWHERE, machines];

describe("origins", () => {
  it.each([
    ["Server", SERVER],
    ["Remote", SERVER],
    ["Client", LOCAL_PLAYER],
    ["NetMulticast", EVERYWHERE],
  ])("a %s RPC runs where it is sent, whoever calls it", (kind, machines) => {
    const members = `UFUNCTION(${kind}, Reliable) void Row(); void Tick(float D) { Row(); }`;
    expect(machinesOf(`${raft(members)} void ARaft::Row_Implementation() { Here(); }`)).toEqual(surely(machines));
  });

  it.each([
    ["APawn", "Tick", EVERYWHERE],
    ["APawn", "BeginPlay", EVERYWHERE],
    ["APawn", "EndPlay", EVERYWHERE],
    ["APawn", "PossessedBy", SERVER],
    ["APawn", "PreReplication", SERVER],
    ["APawn", "SetupPlayerInputComponent", LOCAL_PLAYER],
    ["APawn", "OnRep_PlayerState", CLIENTS],
    ["APlayerController", "OnPossess", SERVER],
    ["UAttributeSet", "PostGameplayEffectExecute", SERVER],
    ["FFastArraySerializer", "PostReplicatedAdd", CLIENTS],
    ["AGameModeBase", "Anything", SERVER],
    ["UUserWidget", "Anything", LOCAL_PLAYER],
  ])("%s::%s", (base, name, machines) => {
    expect(machinesOf(raft(`void ${name}() { Here(); }`, base))).toEqual(surely(machines));
  });

  it("finds a notify by its specifier, and adds the server when that calls it", () => {
    const members = "UPROPERTY(ReplicatedUsing = Rocked) int32 Tilt; UFUNCTION() void Rocked() { Here(); }";
    expect(machinesOf(raft(members))).toEqual(surely(CLIENTS));
    expect(machinesOf(raft(`${members} void PossessedBy() { Rocked(); }`))).toEqual(surely(EVERYWHERE));
  });

  it.each([
    ["void Row() { Here(); }", EVERYWHERE],
    ["UFUNCTION(BlueprintCallable) void Row() { Here(); }", EVERYWHERE],
    ["UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly) void Row() { Here(); }", SERVER],
    ["UFUNCTION(Exec) void Row() { Here(); }", LOCAL_PLAYER],
    ["void ActivateSomething() override { Here(); }", EVERYWHERE],
  ])("proves nothing for %s", (members, machines) => expect(machinesOf(raft(members))).toEqual(perhaps(machines)));

  it("knows an overlap handler by its parameters when nothing is seen to bind it", () => {
    const handler = "void Touched(UPrimitiveComponent* Own, AActor* Other, UPrimitiveComponent* Part) { Here(); }";
    const binding = "void PossessedBy() { Hull->OnComponentHit.AddDynamic(this, &ARaft::Touched); }";
    expect(machinesOf(raft(handler))).toEqual(surely(EVERYWHERE));
    expect(machinesOf(raft(handler + binding))).toEqual(surely(SERVER));
  });

  it("takes the config's word for a server-only function", () => {
    const source = raft("void Row() { Here(); } void Tick(float D) { Row(); }");
    expect(machinesOf(source, { serverOnly: ["ARaft::Row"] })).toEqual(surely(SERVER));
  });
});

describe("callers", () => {
  it("applies each guard on the way, and tells the chain", () => {
    const source = raft(
      "void Tick(float D) { Steer(); }\nvoid Steer() { if (IsLocallyControlled()) Row(); }\nvoid Row() { Here(); }",
    );
    const route = reachOfHere(source).provenRouteTo(CLIENTS);
    expect(route?.machines).toBe(LOCAL_PLAYER);
    expect(route && routeEvidence(route).map(({ note }) => note)).toEqual([
      "The engine calls `Tick` on the server and every client",
      "`Tick` calls `Steer`",
      "`Steer` calls `Row`",
    ]);
  });

  it("reaches an override through its base's callers", () => {
    const base = raft("virtual void Row() {} void PossessedBy() { Row(); }");
    expect(machinesOf(`${base} class ACanoe : public ARaft { void Row() override { Here(); } };`)).toEqual(
      surely(SERVER),
    );
  });

  it("keeps apart functions of one name in unrelated classes", () => {
    const other = "class ACart : public APawn { void Row() {} void Tick(float D) { Row(); } };";
    expect(machinesOf(raft("void Row() { Here(); } void PossessedBy() { Row(); }") + other)).toEqual(surely(SERVER));
  });

  it("ends on cycles", () => {
    const members = "void Port() { Here(); Port(); Starboard(); } void Starboard() { Port(); }";
    expect(machinesOf(raft(`${members} void PossessedBy() { Starboard(); }`))).toEqual(surely(SERVER));
  });
});

describe.each([
  ["a function", "this, &ARaft::Row", "void Row() { Here(); }", "UObject"],
  ["a lambda", "[this] { Here(); }", "", "Lambda"],
])("%s that is bound", (_, target, row, suffix) => {
  const bound = (statement: string, members = "") =>
    machinesOf(raft(`void BeginPlay() { ${statement} } ${row} ${members}`));

  it("to input runs for the local player", () => {
    const binder = suffix === "Lambda" ? "BindActionValueLambda" : "BindAction";
    expect(bound(`Input->${binder}(Paddle, ETriggerEvent::Started, ${target});`)).toEqual(surely(LOCAL_PLAYER));
  });

  it("to a timer runs where the timer is set", () => {
    expect(bound(`if (HasAuthority()) Timers.SetTimer(Handle, ${target}, 1.f, false);`)).toEqual(surely(SERVER));
    const created = `FTimerDelegate Later = FTimerDelegate::Create${suffix}(${target}); Timers.SetTimer(Handle, Later, 1.f, false);`;
    expect(bound(created)).toEqual(surely(EVERYWHERE));
  });

  it("to an engine delegate runs where it is bound and that fires", () => {
    expect(bound(`OnActorHit.Add${suffix}(${target});`)).toEqual(surely(EVERYWHERE));
    expect(bound(`if (HasAuthority()) OnActorHit.Add${suffix}(${target});`)).toEqual(surely(SERVER));
    expect(bound(`OnTakeAnyDamage.Add${suffix}(${target});`)).toEqual(surely(SERVER));
    expect(bound(`Plugin->OnSomething.Add${suffix}(${target});`)).toEqual(perhaps(EVERYWHERE));
  });

  it("to the project's delegate runs where that is fired", () => {
    const members = "FOnSunk OnSunk; void PossessedBy() { OnSunk.Broadcast(); }";
    expect(bound(`OnSunk.Add${suffix}(${target});`, members)).toEqual(surely(SERVER));
  });
});

describe("paths that cannot be taken", () => {
  it.each([
    ["bool bHard", "bHard", "false", SERVER],
    ["bool bHard", "bHard", "true", EVERYWHERE],
    ["bool bHard", "bHard", "bTired", EVERYWHERE],
    ["bool bHard = false", "bHard", "", SERVER],
    ["bool bHard", "bHard", "HasAuthority()", SERVER],
    ["EPace Pace", "Pace == EPace::Fast", "EPace::Slow", SERVER],
    ["EPace Pace", "Pace != EPace::Fast", "EPace::Slow", EVERYWHERE],
  ])("Row(%s) tests %s, and Tick passes (%s)", (parameter, test, argument, machines) => {
    const members = `void Row(${parameter}) { if (${test}) Here(); } void Tick(float D) { Row(${argument}); }`;
    expect(machinesOf(raft(`${members} void PossessedBy() { Row(Unknown); }`))).toEqual(surely(machines));
  });

  it.each([
    ["bool bAdrift;", "void PossessedBy() { bAdrift = true; } void BeginPlay() { bAdrift = false; }", SERVER],
    ["bool bAdrift;", "void BeginPlay() { bAdrift = HasAuthority(); }", SERVER],
    ["bool bAdrift;", "void BeginPlay() { bAdrift = true; }", EVERYWHERE],
    ["bool bAdrift = true;", "void PossessedBy() { bAdrift = true; }", EVERYWHERE],
    ["UPROPERTY(Replicated) bool bAdrift;", "void PossessedBy() { bAdrift = true; }", EVERYWHERE],
    ["UPROPERTY(EditAnywhere) bool bAdrift;", "void PossessedBy() { bAdrift = true; }", EVERYWHERE],
  ])("a test of %s with %s", (flag, writers, machines) => {
    expect(machinesOf(raft(`${flag} ${writers} void Tick(float D) { if (bAdrift) Here(); }`))).toEqual(
      surely(machines),
    );
  });

  it("ends on a flag that guards its own raising", () => {
    const members =
      "bool bAdrift; void Drift() { bAdrift = true; } void Tick(float D) { if (bAdrift) { Drift(); Here(); } }";
    expect(machinesOf(raft(members))).toEqual(surely(EVERYWHERE));
  });
});
