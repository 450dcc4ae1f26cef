import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseConfig } from "../../src/review/config/parse.ts";
import { reviewChange, scanSnapshot } from "../../src/review/engine.ts";
import { foundIn } from "../blueprints/support.ts";
import { call, customEvent, event, get, inputAction, set, switchHasAuthority } from "../blueprints/writer/graph.ts";
import { changeOf } from "../support/changes.ts";
import { snapshotOf } from "../support/snapshots.ts";

const HEADER = `
UCLASS() class UPurse : public UActorComponent { GENERATED_BODY() public: virtual void Add(int32 Sum); int32 Total; };
UCLASS() class UBigPurse : public UPurse { GENERATED_BODY() public: void Add(int32 Sum) override; };
UCLASS() class UScoreboard : public UObject { GENERATED_BODY() public: void Add(int32 Sum) {} int32 Gold; };
USTRUCT() struct FPouch { GENERATED_BODY() int32 Gems; };
UCLASS() class ASailor : public ACharacter
{
  GENERATED_BODY()
public:
  ASailor() { Gold = 5; }
  void BeginPlay() override;
  void Pay();
  UFUNCTION(BlueprintCallable) void Tip();
  UFUNCTION(Server, Reliable) void ServerBuy(int32 Price);
  int32& GoldRef() { return Gold; }
  UPurse* Purse; UBigPurse* Big; UScoreboard* Board; TArray<int32> Log; FPouch Pouch; int32 Gold;
};
UCLASS() class AStall : public AActor { GENERATED_BODY() public: void Sell(ASailor* Buyer); };
void UPurse::Add(int32 Sum) { Total += Sum; }
void UBigPurse::Add(int32 Sum) { Super::Add(Sum * 2); }
`;

const scan = (yaml: string, files: Record<string, string>) =>
  scanSnapshot(snapshotOf({ "Sailor.h": HEADER, ...files }), parseConfig(yaml, "config.yml"));
const rule = (keys: string) => `house-rules:\n  - { id: ours, severity: error, ${keys} }\n`;
const inBeginPlay = (body: string) => `void ASailor::BeginPlay() { ${body} }\n`;

async function findings(yaml: string, code: string) {
  return (await scan(yaml, { "Sailor.cpp": code })).findings.filter(({ rule }) => rule === "ours");
}
const grades = async (yaml: string, code: string) =>
  (await findings(yaml, code)).map(({ severity, symbol }) => `${severity} ${symbol}`);

describe("only-on: server", () => {
  const PAYS = rule("calls: UPurse::Add, only-on: server, message: Only the server pays");

  test("names the machine, with the calls that lead there", async () => {
    const code = `${inBeginPlay("Pay();")}void ASailor::Pay() { Purse->Add(1); }`;
    expect(await findings(PAYS, code)).toMatchObject([
      {
        line: 2,
        message: "Only the server pays. `Pay` calls `UPurse::Add` on clients.",
        advice: expect.stringContaining("`if (HasAuthority())`"),
        evidence: [{ line: 1 }, { note: "`BeginPlay` calls `Pay`" }, { note: "`Pay` calls `UPurse::Add`" }],
      },
    ]);
  });

  test.each([
    [inBeginPlay("Big->Add(1);"), ["error BeginPlay"]],
    [inBeginPlay("if (HasAuthority()) Purse->Add(1);"), []],
    [inBeginPlay("Board->Add(1); Log.Add(1); Tags.Add(1);"), []],
    [`${inBeginPlay("if (HasAuthority()) Pay();")}void ASailor::Pay() { Purse->Add(1); }`, []],
    ["void ASailor::ServerBuy_Implementation(int32 Price) { Purse->Add(1); }", []],
    ["void ASailor::Tip() { Purse->Add(1); }", ["warning Tip"]],
    ["void ASailor::Pay() { Purse->Add(1); }", ["notice Pay"]],
    [inBeginPlay("GetWorldTimerManager().SetTimer(Handle, Purse, &UPurse::Add, 1.f);"), ["error BeginPlay"]],
    [inBeginPlay("\n// ue-authority: allow(ours) The tutorial is offline.\nPurse->Add(1);\n"), []],
  ])("%s", async (code, expected) => {
    expect(await grades(PAYS, code)).toEqual(expected);
  });

  test.each([
    ["calls: AActor::Destroy", "Destroy();", 1],
    ["calls: UAbilitySystemComponent::GiveAbility", "FindSystem()->GiveAbility(Spec);", 1],
    ["writes: ASailor::Gold", "++Gold;", 1],
    ["writes: ASailor::Gold", "GoldRef() = 1;", 1],
    ["writes: ASailor::Gold", "Board->Gold = Gold;", 0],
    ["writes: ASailor::Log", "Log.Add(1);", 1],
    ["writes: ASailor::Pouch", "Pouch.Gems = 1;", 1],
    ["writes: FPouch::Gems", "FPouch Copy = Pouch; Copy.Gems = 1;", 0],
    ["writes: UCharacterMovementComponent::MaxWalkSpeed", "GetCharacterMovement()->MaxWalkSpeed = 1;", 1],
  ])("%s in %s", async (target, body, count) => {
    expect(await findings(rule(`${target}, only-on: server`), inBeginPlay(body))).toHaveLength(count);
  });
});

test("only-on: local-player", async () => {
  const yaml = rule("calls: Rumble, only-on: local-player");
  expect(await findings(yaml, inBeginPlay("Rumble();"))).toMatchObject([
    { message: "`BeginPlay` calls `Rumble` on the server and other players' clients." },
  ]);
  expect(await grades(yaml, inBeginPlay("if (IsLocallyControlled()) Rumble();"))).toEqual([]);
});

test.each([
  ["server", "if (AGameModeBase* Mode = FindMode()) Mode->Rumble();"],
  ["local-player", "if (AHUD* Hud = FindHud()) Hud->Rumble();"],
])("only-on: %s is kept by an object that exists nowhere else", async (side, body) => {
  expect(await grades(rule(`calls: Rumble, only-on: ${side}`), inBeginPlay(body))).toEqual([]);
});

test("a review says when a rename leaves a house rule with nothing to match", async () => {
  const config = parseConfig(rule("calls: [UPurse::Add, UPurse::Gone], only-on: server"), "config.yml");
  const change = await changeOf({ "Sailor.h": HEADER }, { "Sailor.h": HEADER.replaceAll("Add", "Deposit") });
  expect((await reviewChange(change, config)).problems).toMatchObject([
    { line: 2, message: expect.stringMatching(/^After this change, `UPurse::Add`.*matches no function/) },
  ]);
});

describe("no-client-data", () => {
  const inRpc = (body: string) => `void ASailor::ServerBuy_Implementation(int32 Price) { ${body} }\n`;

  test("names the argument and its RPC, through a helper", async () => {
    const code = `${inRpc("Refund(Purse, Price);")}void Refund(UPurse* To, int32 Sum) { To->Add(Sum); }`;
    expect(await findings(rule("calls: UPurse::Add, no-client-data: true"), code)).toMatchObject([
      {
        message: "`Refund` calls `UPurse::Add` with `Price`, which a client sends unchecked in `ServerBuy`.",
        evidence: [{ path: "Sailor.h" }, { note: "`ServerBuy` passes it to `Refund`" }, { line: 2 }],
      },
    ]);
  });

  test.each([
    ["calls: UPurse::Add", "Purse->Add(5);", 0],
    ["calls: UPurse::Add", "if (Price < 0 || Price > 100) return; Purse->Add(Price);", 0],
    ["calls: UPurse::Add", "if (Price < 0) return; Purse->Add(Price);", 1],
    ["calls: AActor::SetLifeSpan", "SetLifeSpan(Price * 2);", 1],
    ["writes: ASailor::Gold", "Gold -= Price;", 1],
    ["writes: ASailor::Gold", "Gold -= 1; Pouch.Gems = Price;", 0],
    ["writes: ASailor::Log", "Log.Add(Price);", 1],
    ["writes: FPouch::Gems", "Pouch.Gems = Price;", 1],
  ])("%s in %s", async (target, body, count) => {
    expect(await findings(rule(`${target}, no-client-data: true`), inRpc(body))).toHaveLength(count);
  });
});

describe("in a Blueprint", () => {
  const pay = () => call("Add", { self: get("Purse") }, "/Script/Harbour.Purse");
  const found = async (keys: string, graph, parent = "/Script/Harbour.Sailor") =>
    (await foundIn({ parent, graph }, { "Sailor.h": HEADER }, parseConfig(rule(keys), "config.yml"))).filter((line) =>
      line.includes(" ours "),
    );

  test.each([
    ["an input", () => [inputAction("Buy").runs(pay())], ["warning ours Buy"]],
    ["a multicast", () => [customEvent("Show", "multicast").runs(pay())], ["warning ours Show"]],
    ["a guarded event", () => [event("ReceiveBeginPlay").runs(switchHasAuthority(), pay())], []],
    ["a Server event", () => [inputAction("Buy").runs(call("Ask")), customEvent("Ask", "server").runs(pay())], []],
    ["a namesake", () => [inputAction("Buy").runs(call("Add", {}, "/Script/Harbour.Scoreboard"))], []],
  ])("only-on: server, from %s", async (_, graph, expected) => {
    expect(await found("calls: UPurse::Add, only-on: server", graph())).toEqual(expected);
  });

  test("only-from goes by the Blueprint's C++ parent", async () => {
    const graph = () => [event("ReceiveBeginPlay").runs(set("Gold", "1"))];
    expect(await found("writes: ASailor::Gold, only-from: AStall", graph())).toEqual(["warning ours ReceiveBeginPlay"]);
    expect(await found("writes: ASailor::Gold, only-from: ASailor", graph())).toEqual([]);
  });
});

test("damage-functions are judged as the engine's are", async () => {
  const files = { "Sailor.cpp": "void ASailor::ServerBuy_Implementation(int32 Price) { UFight::Wound(Foe, Price); }" };
  const rules = async (yaml: string) => (await scan(yaml, files)).findings.map(({ rule }) => rule);
  expect(await rules("")).not.toContain("client-damage-input");
  expect(await rules("damage-functions: [UFight::Wound]")).toContain("client-damage-input");
});

test("only-from takes classes and functions, and leaves defaults alone", async () => {
  const code = `${inBeginPlay("Gold = 0;")}void ASailor::Pay() { Gold--; } void AStall::Sell(ASailor* Buyer) { Buyer->Gold--; }`;
  expect(await grades(rule("writes: ASailor::Gold, only-from: [AStall, ASailor::BeginPlay]"), code)).toEqual([
    "error Pay",
  ]);
});

test("rules and overrides set a house rule's severity, the last match first", async () => {
  const yaml = `${rule("calls: Rumble, only-from: AStall")}rules: { ours: off }
overrides:
  - { paths: [Game, "!Game/Old"], rules: { ours: warning } }
  - { paths: Game/Core, rules: { ours: error } }`;
  const paths = ["A.cpp", "Game/B.cpp", "Game/Core/C.cpp", "Game/Old/D.cpp"];
  const report = await scan(
    yaml,
    Object.fromEntries(paths.map((path, index) => [path, `void F${index}() { Rumble(); }`])),
  );
  expect(
    report.findings.filter(({ rule }) => rule === "ours").map(({ path, severity }) => `${severity} ${path}`),
  ).toEqual(["error Game/Core/C.cpp", "warning Game/B.cpp"]);
});

describe("the vocabulary", () => {
  test.each([
    ["client-guards: [IS_CLIENT]", "server", inBeginPlay("if (IS_CLIENT) return; Rumble();")],
    ["local-player-guards: [UNet::IsMine]", "local-player", inBeginPlay("if (UNet::IsMine(this)) Rumble();")],
    [
      "base-classes: { AStudioRules: AGameModeBase }",
      "server",
      "class ARace : public AStudioRules { void BeginPlay() override { Rumble(); } };",
    ],
  ])("%s", async (key, side, code) => {
    const yaml = rule(`calls: Rumble, only-on: ${side}`);
    expect(await findings(yaml, code)).toHaveLength(1);
    expect(await findings(yaml + key, code)).toEqual([]);
  });
});

test("a scan names each name that matches nothing, with its line", async () => {
  const yaml = `house-rules:
  - id: ours
    calls: [UPurse::Ad, UPurse::Add, AActor::Destroy]
    writes: ASailor::Silver
    only-from: [AStall, AShop]
guards: [IS_HOST]
base-classes: { ASailor: APawn }
overrides: [{ paths: [Prototype, "*.cpp"], rules: { ours: off } }]`;
  const { problems } = await scan(yaml, { "Sailor.cpp": `// IS_HOST\n${inBeginPlay("Destroy();")}` });
  expect(problems.map(({ line, message }) => `${line} ${message.split(",")[0]}`).sort()).toEqual([
    "3 `UPurse::Ad`",
    "4 `ASailor::Silver`",
    "5 `AShop`",
    "6 `IS_HOST`",
    "7 `ASailor`",
    "8 `Prototype`",
  ]);
  expect(problems.find(({ line }) => line === 3)?.message).toContain("Did you mean `UPurse::Add`?");
});

test("the manual's samples are valid", () => {
  const samples = [...readFileSync("docs/house-rules.md", "utf8").matchAll(/```yaml\n(.*?)```/gs)];
  expect(samples.flatMap(([, text]) => parseConfig(text, "sample.yml").houseRules).length).toBeGreaterThan(1);
});
