import { describe, expect, it } from "vitest";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { scanSnapshot } from "../../src/review/engine.ts";
import { edit, placeOf, reviewOf } from "../support/changes.ts";
import { type Files, snapshotOf } from "../support/snapshots.ts";
import { BUGS, GAME, withMethod } from "./game.ts";

const BUGGY = edit(GAME, ...Object.values(BUGS));
const UNVALIDATED = edit(GAME, BUGS.rpc);
const UNGUARDED = edit(GAME, BUGS.write);

const scan = async (files: Files) => (await scanSnapshot(snapshotOf(files), DEFAULT_CONFIG)).findings;

async function news(base: Files, head: Files) {
  const { findings } = await reviewOf(base, head);
  return findings.map(({ status, rule, symbol }) => `${status} ${rule} ${symbol}`).sort();
}

const rename = (from: string, to: string) => [new RegExp(`\\b${from}(?=_|\\b)`, "g"), to] as const;
const declare = (text: string) => ["\tvoid PressDig();", `\tvoid PressDig();\n\t${text}`] as const;
const define = (text: string) => ["void AMiner::PressDig()", `${text}\n\nvoid AMiner::PressDig()`] as const;

describe("fingerprints", () => {
  it("come with the shape of version 1, by which a posted comment follows a rename", async () => {
    const renamed = edit(UNVALIDATED, rename("ServerDig", "ServerMine"), rename("AMiner", "ADigger"));
    const shapes = [...(await scan(UNVALIDATED)), ...(await scan(renamed))].map(({ shape }) => shape);
    expect(shapes).toMatchInlineSnapshot(`
      [
        "9c0d74822ee6a43b",
        "9c0d74822ee6a43b",
      ]
    `);
  });

  it("are those of version 1, which posted comments hold", async () => {
    const found = (await scan(BUGGY)).map(({ rule, symbol, fingerprint }) => `${fingerprint} ${rule} ${symbol}`);
    expect(found.sort()).toMatchInlineSnapshot(`
      [
        "3d9388c35255e49e unguarded-replicated-write AddOre",
        "597cf991b93176c6 property-not-registered Floor",
        "8cf2a5bea0dfe22c outcome-without-authority Collapse",
        "8eababf8948fa4bb missing-removal BeginPlay",
        "95c7581293869da9 replication-not-enabled AShaft",
        "9b025033ec3c4914 reliable-rpc-in-tick SendLean",
        "b3f2efbd94aaee2b multicast-for-state MulticastSparks",
        "ba61110405322f73 server-rpc-unvalidated ServerDig",
        "c29cc56c7adf09d0 game-mode-on-client Collapse",
      ]
    `);
  });
});

describe("old bugs are not new", () => {
  const { "Miner.h": header = "", "Miner.cpp": source = "", "Shaft.cpp": shaft = "", ...others } = BUGGY;

  it.each<[string, Files]>([
    ["reformatted", edit(BUGGY, [/\n\t*\{/g, " {"], [/\t/g, "  "], [/, /g, ",\n    "], [/;\n/g, "; // why\n\n"])],
    ["put on one line", edit(BUGGY, [/\n\{\n\t(.*)\n\}/g, " { $1 }"])],
    ["moved between files", { ...others, "Miner.h": header, "Miner.cpp": "", "Shaft.cpp": shaft + source }],
    ["in renamed files", { ...others, "New/Digger.h": header, "New/Digger.cpp": source, "New/Pit.cpp": shaft }],
    ["in renamed RPCs", edit(BUGGY, rename("ServerDig", "ServerMine"), rename("ServerLean", "ServerTilt"))],
    ["in a renamed multicast", edit(BUGGY, rename("MulticastSparks", "MulticastVanish"))],
    ["in renamed classes", edit(BUGGY, rename("AMiner", "ADigger"), rename("AShaft", "APit"))],
    ["about renamed properties", edit(BUGGY, rename("Floor", "Storey"), rename("Ore", "Coal"))],
    ["about a property that takes a name which another class has", edit(BUGGY, rename("Floor", "OnQuake"))],
    [
      "in renamed functions",
      edit(BUGGY, rename("AddOre", "Earn"), rename("SendLean", "Tell"), rename("Collapse", "Fall")),
    ],
    ["with renamed parameters", edit(BUGGY, rename("Depth", "Far"), rename("Amount", "Sum"), rename("Victim", "Hurt"))],
    ["with everything renamed", edit(BUGGY, [/\b(AMiner|AShaft|ServerDig|Floor|Ore|AddOre|Depth|Descend)/g, "$1Two"])],
    [
      "in an RPC that is renamed and extended",
      edit(BUGGY, rename("ServerDig", "ServerMine"), ["Descend(Depth);", "Descend(Depth);\n\tHearQuake();"]),
    ],
    [
      "in a function that is renamed and extended",
      edit(BUGGY, rename("AddOre", "Earn"), ["Ore += Amount;", "HearQuake();\n\tOre += Amount;"]),
    ],
    [
      "in a class that is renamed and extended",
      edit(BUGGY, rename("AShaft", "APit"), ["\tint32 Width;", "\tint32 Width;\n\tint32 Age;"]),
    ],
    [
      "with a write extracted",
      edit(
        BUGGY,
        ["Ore += Amount;", "Store(Amount);"],
        declare("void Store(int32 Load);"),
        define("void AMiner::Store(int32 Load)\n{\n\tOre += Load;\n}"),
      ),
    ],
    [
      "with a multicast's work extracted",
      edit(
        BUGGY,
        ["SetActorEnableCollision(false);", "Hide();"],
        declare("void Hide();"),
        define("void AMiner::Hide()\n{\n\tSetActorEnableCollision(false);\n}"),
      ),
    ],
    [
      "with a binding extracted",
      edit(
        BUGGY,
        [/QuakeHandle = .*/, "Listen(Shaft);"],
        declare("void Listen(AShaft* To);"),
        define("void AMiner::Listen(AShaft* To)\n{\n\tQuakeHandle = To->OnQuake.AddRaw(this, &AMiner::HearQuake);\n}"),
      ),
    ],
    [
      "with helpers inlined",
      edit(
        BUGGY,
        ["\t\tSendLean();", "\t\tServerLean(GetControlRotation().Roll);"],
        [/void AMiner::SendLean[\s\S]*?\n\}\n/, ""],
        ["\tDescend(Depth);", "\tFloor += Depth;\n\tShaft->Widen(Depth);"],
      ),
    ],
  ])("%s", async (_, head) => {
    expect((await scan(head)).length).toBe((await scan(BUGGY)).length);
    expect(await news(BUGGY, head)).toEqual([]);
    expect(await news(head, BUGGY)).toEqual([]);
  });

  it("when one statement moves to a new class", async () => {
    const binding = (owner: string) => `FCoreDelegates::OnExit.AddRaw(this, &${owner}::Hear);`;
    const actor = (name: string, body: string) =>
      `class ${name} : public AActor {\n void BeginPlay() override {\n ${body}\n }\n void Hear();\n};\n`;
    const [base, head] = [actor("ARadio", binding("ARadio")), actor("ARadio", "") + actor("AEar", binding("AEar"))];
    expect(await scan({ "Game.cpp": head })).toMatchObject([{ rule: "missing-removal", class: "AEar" }]);
    expect(await news({ "Game.cpp": base }, { "Game.cpp": head })).toEqual([]);
  });

  it("when they move to another class", async () => {
    const game = (owner: string, base: string, actor: string) => `
      UCLASS() class ${owner} : public ${base} {
      public:
        UFUNCTION(Server, Reliable) void ServerJump(FVector To);
        UFUNCTION(BlueprintCallable) void Rest() { Stamina = 1.f; }
        void BeginPlay() override { ${actor}OnLanded.AddRaw(this, &${owner}::Rest); }
        UPROPERTY(Replicated) float Stamina;
      };
      void ${owner}::ServerJump_Implementation(FVector To) { ${actor}SetActorLocation(To); }`;
    const component = "class UJumps : public UActorComponent { UJumps() { SetIsReplicatedByDefault(true); } };";
    const base = { "Hero.cpp": game("AHero", "APawn", "") };
    const head = {
      "Hero.cpp": "UCLASS() class AHero : public APawn {};",
      "Legs.cpp": component + game("ULegs", "UJumps", "GetOwner()->"),
    };
    const rules = async (files: Files) => (await scan(files)).map(({ rule }) => rule).sort();
    expect(await rules(head)).toEqual(
      expect.arrayContaining(["client-trusted-movement", "unguarded-replicated-write"]),
    );
    expect(await rules(head)).toEqual(await rules(base));
    expect(await news(base, head)).toEqual([]);
  });
});

describe("a deletion makes a finding in untouched code, and is named as its cause", () => {
  const allowed = edit(UNGUARDED, [
    "\tUFUNCTION(BlueprintCallable)",
    "\t// ue-authority: allow(unguarded-replicated-write) only a tutorial\n$&",
  ]);

  it.each<[string, Files, readonly [string | RegExp, string], string, string]>([
    ["registration", GAME, BUGS.property, "property-not-registered Floor", "DOREPLIFETIME(AMiner, Floor)"],
    ["removal", GAME, BUGS.removal, "missing-removal BeginPlay", "Remove(QuakeHandle)"],
    [
      "function with a removal",
      GAME,
      [/void AMiner::EndPlay[\s\S]*?\n\}\n/, ""],
      "missing-removal BeginPlay",
      "Remove(QuakeHandle)",
    ],
    ["guard", GAME, BUGS.write, "unguarded-replicated-write AddOre", "if (!HasAuthority())"],
    ["caller's guard", GAME, BUGS.outcome, "outcome-without-authority Collapse", "if (HasAuthority())"],
    ["validator's check", GAME, [/\tif \(Depth < 0.*\n/, ""], "validate-always-true ServerDig", "Depth < 0"],
    ["allow comment", allowed, [/\t\/\/ ue-authority.*\n/, ""], "unguarded-replicated-write AddOre", "ue-authority"],
  ])("%s", async (_, base, deletion, expected, deleted) => {
    const { findings } = await reviewOf(base, edit(base, deletion));
    const finding = findings.find(({ rule, symbol }) => `${rule} ${symbol}` === expected);
    expect(finding).toMatchObject({ status: "new", cause: { ...placeOf(base, deleted), side: "base" } });
  });
});

describe("a change in an old bug", () => {
  const inDig = (statement: string) => ["\tMulticastSparks();", `\t${statement}\n$&`] as const;
  const DIG = ["new server-rpc-unvalidated ServerDig"];

  it("is fixed when it goes", async () => {
    expect((await news(BUGGY, GAME)).map((line) => line.split(" ")[0])).toEqual((await scan(BUGGY)).map(() => "fixed"));
  });

  it("is new when it is copied, and it is the copy that is new", async () => {
    const copy = "UFUNCTION(BlueprintCallable) void AddMore(int32 Amount) { Ore += Amount; }";
    const head = edit(UNGUARDED, ["public:", `public:\n\t${copy}`]);
    expect(await news(UNGUARDED, head)).toEqual(["new unguarded-replicated-write AddMore"]);
  });

  it("is new when an overload repeats it, on the line that was added", async () => {
    const game = (extra: string) => ({
      "Game.cpp": `UCLASS() class AHero : public APawn {\npublic:\n${extra}\n\n\n void Pay(int32 Sum) { Gold = Sum; }\n UPROPERTY(Replicated) int32 Gold;\n};`,
    });
    const { findings } = await reviewOf(game(""), game("void Pay(uint8 Sum) { Gold = Sum; }"));
    expect(findings).toMatchObject([{ status: "new", rule: "unguarded-replicated-write", line: 3 }]);
  });

  it("is new when it grows more severe, but not when it grows milder", async () => {
    const mild = edit(UNVALIDATED, ["Descend(Depth)", "Descend(FMath::Clamp(Depth, 0, 3))"]);
    expect(await news(mild, UNVALIDATED)).toEqual(DIG);
    expect(await news(UNVALIDATED, mild)).toEqual([]);
  });

  it("is new when it gains an argument", async () => {
    const head = edit(UNVALIDATED, [/(ServerDig\w*\(int32 Depth)/, "$1, float Tilt"], inDig("Lean = Tilt;"));
    expect(await news(UNVALIDATED, head)).toEqual(DIG);
  });

  it("is new when it gains a sink, or swaps one for another", async () => {
    const toOre = edit(UNVALIDATED, inDig("Ore = Depth;"));
    expect(await news(UNVALIDATED, toOre)).toEqual(DIG);
    expect(await news(toOre, UNVALIDATED)).toEqual([]);
    expect(await news(toOre, edit(UNVALIDATED, inDig("Lean = Depth;")))).toEqual(DIG);
  });

  it("is not fixed by a validator that rejects nothing", async () => {
    const token = edit(GAME, [/\tif \(Depth < 0.*\n/, ""]);
    expect(await news(UNVALIDATED, token)).toEqual(["new validate-always-true ServerDig"]);
    expect(await news(token, UNVALIDATED)).toEqual(DIG);
  });

  it("is neither fixed nor new when a more specific rule starts or stops speaking for it", async () => {
    const damage = edit(UNVALIDATED, inDig("UGameplayStatics::ApplyDamage(Shaft, Depth, nullptr, this, nullptr);"));
    expect(await scan(damage)).toMatchObject([{ rule: "client-damage-input", covers: ["server-rpc-unvalidated"] }]);
    expect(await news(UNVALIDATED, damage)).toEqual(["new client-damage-input ServerDig"]);
    expect(await news(damage, UNVALIDATED)).toEqual([]);
  });

  it("is fixed when only a notice remains of it", async () => {
    const harmless = edit(UNVALIDATED, ["Descend(Depth)", "Descend(1)"]);
    const damage = edit(harmless, inDig("UGameplayStatics::ApplyDamage(Shaft, Depth, nullptr, this, nullptr);"));
    expect(await news(damage, harmless)).toEqual(["fixed client-damage-input ServerDig"]);
  });
});

describe("one bug replaced by another is no rename", () => {
  const hero = (members: string, bodies = "") => ({
    "Hero.cpp": `UCLASS() class AHero : public APawn {\npublic:\n int32 Gold;\n int32 Gems;\n ${members}\n};\n${bodies}`,
  });
  const rpc = (kind: string, name: string, body: string) =>
    hero(
      `UFUNCTION(${kind}, Reliable) void ${name}(int32 Value);`,
      `void AHero::${name}_Implementation(int32 Value) { ${body} }`,
    );
  const listener = (owner: string, event: string) => ({
    "Game.cpp": `class ${owner} : public AActor { void BeginPlay() override { FCoreDelegates::${event}.AddRaw(this, &${owner}::Hear); } void Hear(); };`,
  });
  const prop = (name: string, members: string) => ({
    "Prop.cpp": `UCLASS() class ${name} : public AActor { ${members} void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& Out) const; };`,
  });

  it.each<[string, Files, Files]>([
    [
      "server-rpc-unvalidated",
      rpc("Server", "ServerGold", "Gold = Value;"),
      rpc("Server", "ServerGems", "Gems = Value;"),
    ],
    [
      "multicast-for-state",
      rpc("NetMulticast", "Hide", "SetActorEnableCollision(false);"),
      rpc("NetMulticast", "Harden", "SetActorEnableCollision(true);"),
    ],
    ["missing-removal", listener("ARadio", "OnExit"), listener("AClock", "OnEndFrame")],
    [
      "replication-not-enabled",
      prop("ADoor", "UPROPERTY(Replicated) bool bOpen;"),
      prop("AWell", "UPROPERTY(Replicated) float Water; float Depth;"),
    ],
    ["property-not-registered", edit(GAME, BUGS.property), edit(GAME, [/\tDOREPLIFETIME\(AMiner, Lamp.*\n/, ""])],
  ])("%s", async (rule, base, head) => {
    const statuses = (await news(base, head)).filter((line) => line.includes(rule)).map((line) => line.split(" ")[0]);
    expect(statuses).toEqual(["fixed", "new"]);
  });
});

describe("deleting BlueprintAuthorityOnly", () => {
  const relying = (files: Files, name: string, body: string) =>
    withMethod(
      `void ${name}()`,
      body,
      `UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = ${name}s)`,
      files,
    );
  const base = relying(relying(GAME, "Rob", "Ore = 0;"), "Fill", "Refuel();");
  const head = edit(base, [/, BlueprintAuthorityOnly/g, ""]);

  it("fixes nothing, and passes no item", async () => {
    const { findings, checklist } = await reviewOf(base, head);
    expect((await scan(base)).map(({ rule }) => rule)).toEqual([
      "blueprint-authority-only",
      "blueprint-authority-only",
    ]);
    expect(findings.filter(({ status }) => status === "fixed")).toEqual([]);
    expect(checklist.find(({ id }) => id === "blueprint-authority-only")?.state).toBe("not-applicable");
  });

  it("is the cause at the function that lets clients in, not at its neighbour", async () => {
    const { findings } = await reviewOf(base, head);
    const causes = findings.filter(({ symbol }) => symbol === "Refuel").map(({ cause }) => cause);
    expect(causes).toEqual([{ ...placeOf(base, "Category = Fills"), side: "base" }]);
  });
});

describe("a finding that rests on other code is new when that code changes", () => {
  it("as damage is, once its victim stops refusing it on clients", async () => {
    const base = {
      "Goat.h": `UCLASS() class AGoat : public APawn { GENERATED_BODY()
virtual float TakeDamage(float Amount, const FDamageEvent& Event, AController* By, AActor* With) override {
  if (!HasAuthority()) { return 0.f; }
  PlayAnimMontage(Bleat);
  return Amount;
} };`,
      "Nettle.cpp": `void ANettle::NotifyActorBeginOverlap(AActor* Other) {
  UGameplayStatics::ApplyDamage(Cast<AGoat>(Other), 1.f, nullptr, this, nullptr);
}`,
    };
    const head = edit(base, ["if (!HasAuthority()) { return 0.f; }", ""]);
    expect((await news(base, head)).join()).toContain("outcome-without-authority NotifyActorBeginOverlap");
  });

  it("as damage is, once clients get its subsystem too", async () => {
    const base = {
      "Gale.h": `UCLASS() class UGale : public UWorldSubsystem { GENERATED_BODY()
public: bool ShouldCreateSubsystem(UObject* Outer) const override { return Outer->GetWorld()->GetNetMode() != NM_Client; }
void Buffet(AActor* Victim); };`,
      "Gale.cpp":
        "void UGale::Buffet(AActor* Victim) { UGameplayStatics::ApplyDamage(Victim, 1.f, nullptr, nullptr, nullptr); }",
    };
    const head = edit(base, ["Outer->GetWorld()->GetNetMode() != NM_Client", "true"]);
    expect((await news(base, head)).join()).toContain("outcome-without-authority Buffet");
  });

  it("as a skipped notify is, once its delegate has a listener", async () => {
    const base = {
      "Churn.h": `UCLASS() class AChurn : public APawn { GENERATED_BODY()
public: void Turn() { if (HasAuthority()) { ++Turns; } }
UFUNCTION() void OnRep_Turns() { OnTurned.Broadcast(); }
UFUNCTION() void OnRep_Cream() { OnFilled.Broadcast(); }
FSimpleMulticastDelegate OnTurned;
FSimpleMulticastDelegate OnFilled;
UPROPERTY(ReplicatedUsing = OnRep_Turns) int32 Turns;
UPROPERTY(ReplicatedUsing = OnRep_Cream) int32 Cream; };`,
      "Dial.cpp": "void UDial::Watch(AChurn* Churn) { Churn->OnFilled.AddUObject(this, &UDial::Redraw); }",
    };
    const head = edit(base, ["Churn->OnFilled", "Churn->OnTurned"]);
    expect((await news(base, head)).join()).toContain("repnotify-skipped-on-server Turn");
  });

  it("as a subclass's write is, once that replicates", async () => {
    const base = {
      "Loom.h":
        "UCLASS() class ALoom : public APawn { GENERATED_BODY() protected: UPROPERTY(Replicated) int32 Rows; };",
      "ToyLoom.h": `UCLASS() class AToyLoom : public ALoom { GENERATED_BODY()
AToyLoom() { bReplicates = false; }
void Tick(float Seconds) override { ++Rows; } };`,
    };
    const head = edit(base, ["bReplicates = false;", ""]);
    expect((await news(base, head)).join()).toContain("unguarded-replicated-write Tick");
  });

  it("as a write is, once its actor is no longer kept to the server", async () => {
    const base = {
      "Pennant.h": `UCLASS() class APennant : public AActor { GENERATED_BODY()
public: void Tick(float Seconds) override { ++Flaps; }
UPROPERTY(Replicated) int32 Flaps; };`,
      "Mast.cpp": "void AMast::BeginPlay() { if (HasAuthority()) GetWorld()->SpawnActor<APennant>(); }",
    };
    const head = edit(base, ["if (HasAuthority()) ", ""]);
    expect((await news(base, head)).join()).toContain("unguarded-replicated-write Tick");
  });
});
