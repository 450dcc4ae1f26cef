import { describe, expect, it } from "vitest";
import { routeEvidence } from "../../rules/shared/evidence.ts";
import { canClientSend, couldBlueprint, flowOf, phaseOf, reachAt, reachabilityOf } from "../../src/model/index.ts";
import {
  CLIENTS,
  EVERYWHERE,
  LISTEN_HOST,
  LOCAL_PLAYER,
  NOWHERE,
  OWNING_CLIENT,
  SERVER,
} from "../../src/unreal/machines.ts";
import { projectOf } from "../support/snapshots.ts";
import { reachOfHere, siteOfHere } from "./places.ts";

const raft = (members: string, base = "APawn") =>
  `UCLASS() class ARaft : public ${base} { GENERATED_BODY() public: ${members} };`;

describe("phaseOf", () => {
  it.each([
    ["void BeginPlay() { Row(); }", "set-up"],
    ["void PossessedBy() { Row(); } void OnRep_PlayerState() { Row(); }", "set-up"],
    ["void BeginPlay() { Timers.SetTimer(Handle, this, &ARaft::Row, 1.f, false); }", "set-up"],
    ["void BeginPlay() { Timers.SetTimer(Handle, this, &ARaft::Row, 1.f, true); }", "play"],
    ["void BeginPlay() { OnActorHit.AddDynamic(this, &ARaft::Row); }", "play"],
    ["void BeginPlay() { Row(); } void Tick(float D) { Row(); }", "play"],
    ["void BeginPlay() { Row(); Timers.SetTimer(Handle, this, &ARaft::Row, 1.f, true); }", "play"],
    ["void EndPlay() { Row(); }", "teardown"],
    ["", undefined],
  ])("%s", (members, phase) => expect(phaseOf(siteOfHere(raft(`void Row() { Here(); } ${members}`)))).toBe(phase));
});

describe("reachabilityOf", () => {
  const rpc = "UFUNCTION(NetMulticast, Reliable) void Splash(); void Splash_Implementation() { Row(); }";

  it.each([
    ["void Tick(float D) { Row(); }", "proven"],
    ["void PossessedBy() { Row(); }", "never"],
    ["UFUNCTION(BlueprintCallable) void Start() { Row(); }", "blueprint"],
    ["void Start() { Row(); }", "unused"],
    [rpc, "unused"],
    [`${rpc} void Start() { Splash(); }`, "unused"],
    [`${rpc} void PossessedBy() { Splash(); }`, "proven"],
    [`${rpc} void PossessedBy() { Timers.SetTimer(Handle, this, &ARaft::Splash, 1.f); }`, "proven"],
  ])("%s", (members, kind) =>
    expect(reachabilityOf(siteOfHere(raft(`void Row() { Here(); } ${members}`))).kind).toBe(kind),
  );
});

describe("state that only the server fills", () => {
  const inTick = (member: string, fill: string, body: string) =>
    reachOfHere(raft(`${member} void PossessedBy() { ${fill} } void Tick(float D) { ${body} }`)).possible;

  it.each([
    ["TArray<AActor*> Crew;", "Crew.Add(Hire());", "const int32 Hands = Crew.Num(); if (Hands > 0) Here();"],
    ["TArray<AActor*> Crew;", "Crew.Add(Hire());", "if (Crew.IsEmpty()) return; Here();"],
    ["TArray<AActor*> Crew;", "Crew.Add(Hire());", "for (AActor* Hand : Crew) Here();"],
    ["AActor* Rope = nullptr;", "Rope = Find();", "if (IsValid(Rope)) Here();"],
    ["uint8 bTied : 1; bool IsTied() const { return bTied; }", "bTied = true;", "if (IsTied()) Here();"],
  ])("closes %s: %s %s", (member, fill, body) => expect(inTick(member, fill, body)).toBe(SERVER));

  it.each([
    ["UPROPERTY(Replicated) AActor* Rope;", "if (Rope) Here();"],
    ["UPROPERTY(EditAnywhere) AActor* Rope;", "if (Rope) Here();"],
    ["AActor* Rope; ARaft() : Rope(Spare()) {}", "if (Rope) Here();"],
    ["AActor* Rope; void BeginPlay() { Rope = Spare(); }", "if (Rope) Here();"],
    ["AActor* Rope;", "if (!Rope) Here();"],
  ])("leaves open %s %s", (member, body) => expect(inTick(member, "Rope = Find();", body)).toBe(EVERYWHERE));
});

describe("AI pawns", () => {
  const forAi = "ARaft() { AutoPossessAI = EAutoPossessAI::Spawned; }";
  const tick = "void Tick(float D) { if (IsLocallyControlled()) Here(); }";
  const forPlayer = 'void SetupPlayerInputComponent(UInputComponent* In) { In->BindAxis("Row", this, &ARaft::Row); }';

  it("are locally controlled on the server, unless a player can take one", () => {
    expect(reachOfHere(raft(forAi + tick)).proven).toBe(SERVER);
    expect(reachOfHere(raft(forAi + tick + forPlayer)).proven).toBe(LOCAL_PLAYER);
  });

  it.each([
    [forAi, false],
    ["", true],
    [`${forAi} void Tame(AActor* Player) { SetOwner(Player); }`, true],
  ])("take no client's RPC: %s", (members, expected) => {
    const [info] = projectOf(raft(`UFUNCTION(Server, Reliable) void Halt(); ${members}`)).classesNamed("ARaft");
    expect(info.rpcs.map(canClientSend)).toEqual([expected]);
    expect(info.rpcs.map(couldBlueprint.call)).toEqual([false]);
  });
});

describe("engine facts", () => {
  it("gives every machine authority in a constructor", () => {
    expect(reachOfHere(raft("ARaft() { if (HasAuthority()) Here(); }")).proven).toBe(EVERYWHERE);
  });

  it("runs an owner-only property's notify on the owner alone", () => {
    const source = raft(`UPROPERTY(ReplicatedUsing = Rocked) int32 Tilt; UFUNCTION() void Rocked() { Here(); }
      void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const { DOREPLIFETIME_CONDITION(ARaft, Tilt, COND_OwnerOnly); }`);
    expect(reachOfHere(source).proven).toBe(OWNING_CLIENT);
  });

  it("runs the player name's notify on a listen host too", () => {
    const { proven } = reachOfHere(raft("void OnRep_PlayerName() override { Here(); }", "APlayerState"));
    expect(proven).toBe(CLIENTS | LISTEN_HOST);
  });
});

describe("entry points", () => {
  const ability = (policy: string) =>
    raft(
      `ARaft() { NetExecutionPolicy = EGameplayAbilityNetExecutionPolicy::${policy}; } void ActivateAbility() override { Here(); }`,
      "UGameplayAbility",
    );

  it.each([
    [ability("ServerOnly"), SERVER],
    [ability("LocalOnly"), LOCAL_PLAYER],
    [ability("LocalPredicted"), SERVER | OWNING_CLIENT],
    [raft("void ActivateAbility() override { Here(); }", "UGameplayAbility"), NOWHERE],
    [raft("void AnimNotify_Splash() { Here(); }", "UAnimInstance"), EVERYWHERE],
    [
      raft('void BeginPlay() { FOnTimelineFloat Step; Step.BindUFunction(this, "Row"); } void Row() { Here(); }'),
      EVERYWHERE,
    ],
  ])("%s", (source, machines) => expect(reachOfHere(source).proven).toBe(machines));
});

it("shares one search among all the links of a chain of 1,000 calls", () => {
  const links = Array.from({ length: 1000 }, (_, index) => `void Row${index}() { Row${index + 1}(); }`);
  const [info] = projectOf(raft(`void Tick(float D) { Row0(); }\n${links.join("\n")}`)).classesNamed("ARaft");
  const routes = info.functions.toReversed().flatMap((fn) => reachAt(flowOf(fn).calls[0]).routes);
  expect(routes).toHaveLength(1001);
  expect(routes[0].steps).toHaveLength(1000);
  expect(routeEvidence(routes[0]).map(({ note }) => note)).toContain("984 more calls follow");
  // Separate searches would each make a first step of their own.
  expect(routes[0].steps[0]).toBe(routes[500].steps[0]);
});
