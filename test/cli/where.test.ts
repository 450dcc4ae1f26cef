import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { renderWhereText } from "../../src/report/where.ts";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { where } from "../../src/review/where/where.ts";
import { folderWith } from "../support/local-repository.ts";
import { snapshotOf } from "../support/snapshots.ts";
import { runCli } from "./run-cli.ts";

const HEADER = `UCLASS()
class ADiver : public ACharacter
{
  GENERATED_BODY()
  UPROPERTY(ReplicatedUsing = OnRep_Air)
  float Air;
  int32 Dives;
  UFUNCTION() void OnRep_Air();
  UFUNCTION(Server, Reliable)
  void ServerSurface();
  UFUNCTION(BlueprintCallable) void Wave();
  UFUNCTION(BlueprintImplementableEvent) void ShowAir(float Left);
  void PressSurface();
  void Refill();
};
UCLASS() class ADeepDiver : public ADiver { GENERATED_BODY() };
`;
const SOURCE = `void ADiver::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{ DOREPLIFETIME_CONDITION(ADiver, Air, COND_OwnerOnly); }
void ADiver::SetupPlayerInputComponent(UInputComponent* Input) { Input->BindAction("Up", IE_Pressed, this, &ADiver::PressSurface); }
void ADiver::PressSurface() { ServerSurface(); }
void ADiver::ServerSurface_Implementation() { Refill(); }
void ADiver::Refill() { Air = 100; }
void ADiver::OnRep_Air() { ShowAir(Air); }
void ADiver::Wave() {}
void ADiver::BeginPlay()
{
  if (IsLocallyControlled()) Dives++;
  if (HasAuthority())
    return;

  Jump();
}
`;
const FILES = { "Source/Diver.h": HEADER, "Source/Diver.cpp": SOURCE };
const SERVER = ["dedicated-server", "host-own-actor", "host-other-actor"];
const CLIENTS = ["owning-client", "other-client"];

const ask = (target, config = {}) => where(snapshotOf(FILES), { ...DEFAULT_CONFIG, ...config }, target);
const at = (line: number, path = "Diver.cpp") => ask({ path, line });

describe("a function", () => {
  test("is traced back through an RPC to the input", () => {
    const [answer] = ask("ADiver::Refill");
    expect(answer).toMatchObject({ kind: "function", runsOn: { proven: SERVER, possible: [] } });
    expect(answer.routes[0].steps.map(({ line }) => line)).toEqual([3, 4, 5, 5]);
  });

  test.each(["Refill", "Diver::Refill", "ADeepDiver::Refill"])("can be named %s", (name) => {
    expect(ask(name)).toEqual(ask("ADiver::Refill"));
  });

  test("that is an RPC has its senders", () => {
    expect(ask("ADiver::ServerSurface")).toMatchObject([
      { senders: [{ symbol: "PressSurface", runsOn: { proven: ["host-own-actor", "owning-client"] } }] },
    ]);
  });

  test("that only Blueprint calls is proven nowhere", () => {
    expect(ask("ADiver::Wave")).toMatchObject([{ runsOn: { proven: [], possible: [...SERVER, ...CLIENTS] } }]);
  });

  test.each([
    ["ADiver::ShowAir", ["owning-client"]],
    ["ACharacter::Jump", CLIENTS],
  ])("with no body, %s, runs where it is called", (name, proven) => {
    expect(ask(name)).toMatchObject([{ runsOn: { proven } }]);
  });

  test("has no host where the config says so", () => {
    expect(ask("Refill", { listenServer: false })).toMatchObject([{ runsOn: { proven: ["dedicated-server"] } }]);
  });
});

test("a line is judged past its guards, part by part", () => {
  expect(at(15)).toMatchObject([{ kind: "line", expression: "Jump()", runsOn: { proven: CLIENTS } }]);
  expect(at(13)).toMatchObject([{ runsOn: { proven: SERVER } }]);
  expect(at(11).map(({ runsOn }) => runsOn.proven.length)).toEqual([5, 2]);
  expect(at(9)).toEqual(ask("BeginPlay"));
  expect(at(5, "Source/Diver.h")).toEqual(ask("ADiver::Air"));
  expect(at(9, "diver.h")).toEqual(ask("ADiver::ServerSurface"));
});

test("a route shows the test that narrows it", () => {
  const code =
    "class AReef : public AActor { void BeginPlay() override { if (HasAuthority()) Grow(); } void Grow() {} };";
  const [{ routes }] = where(snapshotOf(code), DEFAULT_CONFIG, "Grow");
  expect(routes[0].steps[1].note).toBe("Past this test, `BeginPlay` runs only on the server");
});

test("a member has its writers, its way and its readers", () => {
  expect(ask("ADiver::Air")).toMatchObject([
    {
      writers: [{ symbol: "Refill", runsOn: { proven: SERVER } }],
      travel: { kind: "replication", condition: "COND_OwnerOnly", receivers: ["owning-client"], notify: "OnRep_Air" },
      readers: [{ symbol: "OnRep_Air", line: 7 }],
    },
  ]);
  expect(renderWhereText(ask("Dives"), false)).toContain("Each machine keeps its own copy");
});

test.each([
  ["ADiver::Refil", "Did you mean `ADiver::Refill`?"],
  ["ASwimmer::Refill", "There is no class `ASwimmer`"],
  ["ADiver", "is a class"],
  [{ path: "Diver.cpp", line: 14 }, "The next line that has is 15"],
  [{ path: "Diver.cpp", line: 900 }, "is not in a function"],
  [{ path: "iver.cpp", line: 1 }, "is not among the C++ files"],
])("%j is refused", (target, message) => {
  expect(() => ask(target)).toThrow(message);
});

test("the command finds the project from a subfolder, and prints text or JSON", async () => {
  const cwd = join(folderWith({ ...FILES, "Dive.uproject": "{}" }), "Source");
  const json = await runCli(["where", "Diver.cpp(15)", "--format", "json"], { cwd });
  expect(JSON.parse(json.stdout)).toMatchObject({ version: 1, answers: [{ path: "Source/Diver.cpp", line: 15 }] });
  expect(await runCli(["where", "ADiver::Refill()"], { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("It runs on the server.\n\nOn the server:\n  Source/Diver.cpp:3:"),
  });
  expect(await runCli(["where", "Diver.cpp"], { cwd })).toMatchObject({ code: 2, stdout: "" });
});
