import { describe, expect, it } from "vitest";
import { authorityTestFor, earlyReturnFor } from "../../rules/shared/guard-advice.ts";
import { guardedTo } from "../../src/model/reach/reach.ts";
import {
  CLIENTS,
  DEDICATED_SERVER,
  EVERYWHERE,
  LOCAL_PLAYER,
  OTHER_CLIENT,
  OWNING_CLIENT,
  SERVER,
} from "../../src/unreal/machines.ts";
import { functionNamed, projectOf } from "../support/snapshots.ts";
import { siteOfHere } from "./places.ts";

function machinesIn(body: string, { members = "", before = "", settings = {} } = {}) {
  const source = `${before}\nclass ARaft : public APawn { ${members} void Row() { ${body} } };`;
  return guardedTo(siteOfHere(source, settings));
}

const AUTHORITY_TESTS = [
  "HasAuthority()",
  "GetOwner()->HasAuthority()",
  "HasAuthority(&ActivationInfo)",
  "K2_HasAuthority()",
  "ActorInfo->IsNetAuthority()",
  "Abilities->IsOwnerActorAuthoritative()",
  "GetLocalRole() == ROLE_Authority",
  "ROLE_Authority == GetOwnerRole()",
  "Role == ENetRole::ROLE_Authority",
  "GetLocalRole() >= ROLE_Authority",
  "GetLocalRole() > ROLE_AutonomousProxy",
  "!(GetLocalRole() < ROLE_Authority)",
  "!(GetLocalRole() != ROLE_Authority)",
  "GetNetMode() != NM_Client",
  "GetWorld()->GetNetMode() < ENetMode::NM_Client",
  "!IsNetMode(NM_Client)",
  "HasAuthority() == true",
];

describe.each(AUTHORITY_TESTS)("%s", (test) => {
  it.each([
    ["an early return", `if (!(${test})) return; Here();`, SERVER],
    ["a branch", `if (${test}) { Here(); }`, SERVER],
    ["the other branch", `if (${test}) { Work(); } else { Here(); }`, CLIENTS],
    ["a conjunction", `if (bReady && ${test}) Here();`, SERVER],
    ["a disjunction that returns", `if (!bReady || !(${test})) return; Here();`, SERVER],
    ["a disjunction that admits", `if (bReady || ${test}) Here();`, EVERYWHERE],
    ["a local boolean", `const bool bServer = ${test}; if (bServer) Here();`, SERVER],
    ["an assertion", `check(${test}); Here();`, SERVER],
    ["an ensure that returns", `if (!ensureMsgf(${test}, TEXT("no"))) return; Here();`, SERVER],
    ["a ternary", `${test} ? Here() : Work();`, SERVER],
    ["a continue", `for (AActor* Each : All) { if (!(${test})) continue; Here(); }`, SERVER],
    ["a branch that has ended", `if (${test}) { Work(); } Here();`, EVERYWHERE],
    ["a test that comes too late", `Here(); if (!(${test})) return;`, EVERYWHERE],
  ])("as %s", (_, body, machines) => expect(machinesIn(body)).toBe(machines));

  it("in a helper, and in a helper's helper", () => {
    const members = `bool IsBoss() const { return ${test}; } bool MayRow() const { return bReady && IsBoss(); }`;
    expect(machinesIn("if (IsBoss()) Here();", { members })).toBe(SERVER);
    expect(machinesIn("if (!MayRow()) return; Here();", { members })).toBe(SERVER);
    expect(machinesIn("if (MayRow()) return; Here();", { members })).toBe(EVERYWHERE);
  });

  it("in a project macro", () => {
    const before = `#define IS_BOSS (${test})\n#define SERVER_ONLY() if (!(${test})) { return; }`;
    expect(machinesIn("if (IS_BOSS) Here();", { before })).toBe(SERVER);
    expect(machinesIn("SERVER_ONLY(); Here();", { before })).toBe(SERVER);
  });
});

describe("tests that are not of authority", () => {
  it.each([
    ["IsLocallyControlled()", LOCAL_PLAYER],
    ["GetLocalRole() == ROLE_AutonomousProxy", OWNING_CLIENT],
    ["GetLocalRole() != ROLE_AutonomousProxy", SERVER | OTHER_CLIENT],
    ["GetLocalRole() > ROLE_SimulatedProxy", SERVER | OWNING_CLIENT],
    ["HasAuthorityOrPredictionKey(Info, &Activation)", SERVER | OWNING_CLIENT],
    ["GetNetMode() == NM_DedicatedServer", DEDICATED_SERVER],
    ["GetRemoteRole() == ROLE_Authority", CLIENTS],
    ["GetController()", SERVER | OWNING_CLIENT],
    ["!GetController()", EVERYWHERE],
  ])("%s", (test, machines) => expect(machinesIn(`if (${test}) Here();`)).toBe(machines));

  it("takes WITH_SERVER_CODE for a build switch", () => {
    expect(machinesIn("\n#if WITH_SERVER_CODE\nHere();\n#endif\n")).toBe(EVERYWHERE);
  });
});

describe("other shapes of guard", () => {
  it.each([
    ["switch (GetLocalRole()) { case ROLE_Authority: Here(); break; default: break; }", SERVER],
    ["switch (GetLocalRole()) { case ROLE_Authority: break; default: Here(); }", CLIENTS],
    ["switch (GetLocalRole()) { case ROLE_Authority: case ROLE_AutonomousProxy: Here(); }", SERVER | OWNING_CLIENT],
    ["const ENetRole Mine = GetLocalRole(); if (Mine != ROLE_Authority) return; Here();", SERVER],
    ["if (!HasAuthority()) { ServerRow(); return; } Here();", SERVER],
    ["if (auto* Mode = GetWorld()->GetAuthGameMode()) Here();", SERVER],
    ["if (Cast<AAIController>(GetController())) Here();", SERVER],
    ["AActor* Oar = nullptr; if (HasAuthority()) Oar = Make(); if (Oar) Here();", SERVER],
    ["AActor* Oar = nullptr; if (HasAuthority()) Oar = Make(); Fill(Oar); if (Oar) Here();", EVERYWHERE],
    ["bool bGo = HasAuthority(); bGo = true; if (bGo) Here();", EVERYWHERE],
    ["auto Work = [&] { Here(); }; if (HasAuthority()) Work();", SERVER],
    ["auto Work = [&] { Here(); }; if (HasAuthority()) Work(); Work();", EVERYWHERE],
    ["auto Work = [&] { if (!HasAuthority()) return; }; Work(); Here();", EVERYWHERE],
  ])("%s", (body, machines) => expect(machinesIn(body)).toBe(machines));

  it("knows that a stored game mode is null on clients", () => {
    expect(machinesIn("if (RaceMode) Here();", { members: "ARaceGameMode* RaceMode;" })).toBe(SERVER);
  });

  it("sees through a helper that asserts", () => {
    const members = "void CheckServer() const { check(HasAuthority()); }";
    expect(machinesIn("CheckServer(); Here();", { members })).toBe(SERVER);
  });

  it("ends on helpers that call each other", () => {
    const members = "bool Ping() { return IsLocallyControlled() || Pong(); } bool Pong() { return Ping(); }";
    expect(machinesIn("if (Ping()) Here();", { members })).toBe(EVERYWHERE);
  });

  it("takes a configured guard, with or without its class", () => {
    const body = "if (!FNet::IsHost(this)) return; Here();";
    expect(machinesIn(body)).toBe(EVERYWHERE);
    expect(machinesIn(body, { settings: { guards: ["IsHost"] } })).toBe(SERVER);
    expect(machinesIn(body, { settings: { guards: ["FNet::IsHost"] } })).toBe(SERVER);
  });
});

describe("advice", () => {
  const row = (base: string, signature = "void Row()") =>
    functionNamed(projectOf(`class URaft : public ${base} { ${signature} {} };`), "Row");

  it.each([
    ["APawn", "HasAuthority()"],
    ["UActorComponent", "GetOwner()->HasAuthority()"],
    ["UPawnComponent", "HasAuthority()"],
    ["UAbilitySystemComponent", "IsOwnerActorAuthoritative()"],
    ["UGameplayAbility", "HasAuthority(&CurrentActivationInfo)"],
    ["UWorldSubsystem", "GetWorld()->GetNetMode() != NM_Client"],
  ])("spells the test that %s has", (base, test) => expect(authorityTestFor(row(base))).toBe(test));

  it.each([
    ["void Row()", "if (!HasAuthority()) { return; }"],
    ["bool Row()", "if (!HasAuthority()) { return false; }"],
    ["AActor* Row()", "if (!HasAuthority()) { return nullptr; }"],
    ["int32 Row()", "if (!HasAuthority()) { return {}; }"],
    ["FVector& Row()", undefined],
    ["static void Row()", undefined],
  ])("returns what %s can", (signature, statement) => expect(earlyReturnFor(row("APawn", signature))).toBe(statement));
});
