import { describe, expect, it } from "vitest";
import { CHECKLIST_ITEMS, type ItemId } from "../../src/diagnostic/checklist-items.ts";
import { RULE_IDS, rulesBehind } from "../../src/review/catalogue.ts";
import type { Config } from "../../src/review/config/config.ts";
import { judge } from "../../src/review/verdict.ts";
import { edit, reviewOf } from "../support/changes.ts";
import type { Files } from "../support/snapshots.ts";
import { BUGS, GAME, withMethod, withProperty, withRpc, withTable } from "./game.ts";

async function itemOf(id: ItemId, base: Files, head: Files, config: Partial<Config> = {}) {
  const item = (await reviewOf(base, head, config)).checklist.find((candidate) => candidate.id === id);
  if (!item) throw new Error(`The checklist has no ${id}`);
  return item;
}

const TABLED = await withTable(GAME);
const NAMED_MODEL = edit(TABLED, ["_Not written down yet._", "A server trace."]);
const HARDER_HIT = ["50.f", "60.f"] as const;
const DEEPER = ["> 3", "> 4"] as const;
const GRANT = "if (HasAuthority()) { Pick = GetAbilitySystemComponent()->GiveAbility(FGameplayAbilitySpec(Skill)); }";
const CLEAR = "if (HasAuthority()) { GetAbilitySystemComponent()->ClearAbility(Pick); }";
const equipping = edit(withMethod("void Equip(UClass* Skill)", GRANT), [
  "\tfloat Lean;",
  "$&\n\tFGameplayAbilitySpecHandle Pick;",
]);

const withBag = (callbacks: string): Files => ({
  ...GAME,
  "Bag.h": `USTRUCT() struct FRock : public FFastArraySerializerItem { UPROPERTY() int32 Kind; };
USTRUCT() struct FBag : public FFastArraySerializer {
  void PostReplicatedAdd(const TArrayView<int32> Added, int32 Size) { for (int32 I : Added) { Kinds.Add(Rocks[I].Kind); } }
  ${callbacks}
  UPROPERTY() TArray<FRock> Rocks;
  TSet<int32> Kinds;
};`,
});
const REMOVE =
  "void PreReplicatedRemove(const TArrayView<int32> Gone, int32 Size) { for (int32 I : Gone) { Kinds.Remove(Rocks[I].Kind); } }";
const CHANGE =
  "void PostReplicatedChange(const TArrayView<int32> Changed, int32 Size) { for (int32 I : Changed) { Kinds.Add(Rocks[I].Kind); } }";
const authorityOnly = (guard: string) =>
  withMethod(
    "void Rob()",
    `${guard} Ore = 0;`,
    "UFUNCTION(BlueprintCallable) void Raid() { Rob(); }\nUFUNCTION(BlueprintCallable, BlueprintAuthorityOnly)",
  );

/** A change for each state that the item can take from code alone, as its base and its head. */
const CASES: Record<ItemId, Partial<Record<"passed" | "failed" | "confirm", [Files, Files]>>> = {
  "authority-table": {
    passed: [TABLED, await withTable(withProperty("Gems", TABLED))],
    failed: [TABLED, withProperty("Gems", TABLED)],
    confirm: [GAME, withProperty("Gems")],
  },
  "fact-classified": {
    passed: [TABLED, await withTable(withProperty("Gems", TABLED))],
    failed: [TABLED, edit(TABLED, ["| validated |", "| ? |"])],
    confirm: [GAME, withRpc("ServerGlow(float To)", "Lamp = To;")],
  },
  "mutators-guarded": {
    passed: [GAME, withMethod("void Rob()", "if (HasAuthority()) { Ore = 0; }")],
    failed: [GAME, edit(GAME, BUGS.write)],
  },
  "rpcs-validated": {
    passed: [GAME, edit(GAME, DEEPER)],
    failed: [GAME, edit(GAME, BUGS.rpc)],
    confirm: [GAME, withRpc("ServerWave()", "HearQuake();")],
  },
  "damage-inputs": {
    passed: [GAME, edit(GAME, HARDER_HIT)],
    failed: [
      GAME,
      withRpc("ServerHit(float Harm)", "UGameplayStatics::ApplyDamage(Shaft, Harm, nullptr, this, nullptr);"),
    ],
  },
  "hit-model": { passed: [NAMED_MODEL, edit(NAMED_MODEL, HARDER_HIT)], confirm: [TABLED, edit(TABLED, HARDER_HIT)] },
  "cheats-compiled-out": {
    passed: [
      GAME,
      withRpc("ServerCheat(FString Line)", "\n#if !UE_BUILD_SHIPPING\nGetController()->ConsoleCommand(Line);\n#endif"),
    ],
    failed: [GAME, withRpc("ServerCheat(FString Line)", "GetController()->ConsoleCommand(Line);")],
  },
  "errors-deny": {
    passed: [GAME, edit(GAME, DEEPER)],
    failed: [
      GAME,
      withRpc(
        "ServerOpen()",
        "if (HasPermission()) { Floor = 0; }",
        undefined,
        withMethod(
          "bool HasPermission()",
          "const AShaft* Pit = Cast<AShaft>(GetOwner());\n\tif (!Pit) { return true; }\n\treturn Pit->Admits(this);",
        ),
      ),
    ],
  },
  "replication-chosen": {
    passed: [GAME, edit(GAME, ["25000000.f", "16000000.f"])],
    confirm: [GAME, edit(GAME, [/NetCullDistanceSquared = .*/, "bAlwaysRelevant = true;"])],
  },
  "fast-array-callbacks": { passed: [GAME, withBag(REMOVE + CHANGE)], failed: [GAME, withBag(CHANGE)] },
  removals: {
    passed: [GAME, withMethod("void Unequip()", CLEAR, "", equipping)],
    failed: [GAME, edit(GAME, BUGS.removal)],
  },
  "dedicated-server-tested": { confirm: [GAME, edit(GAME, DEEPER)] },
  "blueprint-authority-only": {
    passed: [GAME, authorityOnly("if (!HasAuthority()) return;")],
    failed: [GAME, authorityOnly("")],
  },
};

describe.each(CHECKLIST_ITEMS)("$id", ({ id }) => {
  const rules = rulesBehind(id);
  it.each(Object.entries(CASES[id]))("is %s", async (state, [base, head]) => {
    const report = await reviewOf(base, head);
    const item = report.checklist.find((candidate) => candidate.id === id);
    const ticked = judge(report, { ticked: new Set([id]), approved: false });
    expect(item?.state).toBe(state);
    expect(ticked.checklist.find((candidate) => candidate.id === id)?.state).toBe(
      state === "confirm" ? "confirmed" : state,
    );
    expect(report.findings.map(({ fingerprint }) => fingerprint)).toEqual(
      expect.arrayContaining([...(item?.findings ?? [])]),
    );
    expect([...(item?.findings ?? []), ...(item?.notes ?? [])].length > 0).toBe(
      // It also says what each Server RPC changes.
      state !== "passed" || id === "rpcs-validated",
    );
  });

  const [rule] = rules;
  const { passed, failed } = CASES[id];
  if (!rule || !passed) return;

  it("is to confirm, never passed, when a rule behind it is off", async () => {
    const item = await itemOf(id, ...passed, { rules: { [rule]: "off" } });
    expect(item).toMatchObject({
      state: "confirm",
      notes: expect.arrayContaining([`The config switches off \`${rule}\`.`]),
    });
  });

  it("is to confirm when an override turns the rule off where the change is, and only then", async () => {
    const offIn = (glob: string) => ({ overrides: [{ paths: [glob], rules: { [rule]: "off" } }] });
    expect(await itemOf(id, ...passed, offIn("*"))).toMatchObject({ state: "confirm" });
    expect(await itemOf(id, ...passed, offIn("Prototype"))).toMatchObject({ state: "passed" });
  });

  if (!failed) return;

  it("is to confirm when its findings are notices", async () => {
    const notices = Object.fromEntries(RULE_IDS.map((other) => [other, "notice"]));
    expect((await itemOf(id, ...failed, { rules: notices })).state).toBe("confirm");
  });
});

it.each<[string, Files]>([
  ["no change", GAME],
  ["a helper for text", edit(GAME, ["ToUpper", "ToLower"])],
  ["a plain function of a replicated class", withMethod("float Half(float Whole)", "return Whole / 2.f;")],
  ["a plain member", edit(GAME, ["\tfloat Lean;", "$&\n\tFText Motto;"])],
  ["comments and formatting", edit(GAME, [/\n\t*\{/g, " { // begins\n"], [/, /g, ",\n"])],
  ["a moved file", { ...edit(GAME, [/^#include "Miner.h"[\s\S]*/, ""]), "Moved.cpp": GAME["Miner.cpp"] ?? "" }],
  [
    "a widget",
    {
      ...GAME,
      "Menu.cpp":
        "class UMenu : public UUserWidget { bool CanShow() { return bReady; } void NativeOnInitialized() { Ok->OnClicked.AddDynamic(this, &UMenu::Close); } };",
    },
  ],
  ["a complete new table", TABLED],
])("no item applies to %s", async (_, head) => {
  const { checklist } = await reviewOf(GAME, head);
  expect(checklist.map(({ id, state }) => `${id} ${state}`)).toEqual(
    CHECKLIST_ITEMS.map(({ id }) => `${id} not-applicable`),
  );
});

describe("an item is not passed", () => {
  const unvalidated = edit(GAME, BUGS.rpc);

  it("by an allow comment", async () => {
    const head = edit(unvalidated, [
      "\tvoid ServerDig(int32 Depth);",
      "$& // ue-authority: allow(server-rpc-unvalidated) a toy",
    ]);
    expect((await itemOf("rpcs-validated", GAME, head)).state).toBe("confirm");
  });

  it("where an older finding remains in the changed code", async () => {
    const item = await itemOf("rpcs-validated", unvalidated, edit(unvalidated, ["\tMulticastSparks();\n", ""]));
    expect(item).toMatchObject({
      state: "confirm",
      notes: [expect.stringContaining("`ServerDig`, where an older"), expect.stringContaining("`ServerDig` changes")],
    });
  });

  it("by deleting what it is about", async () => {
    expect((await itemOf("authority-table", withProperty("Gems"), GAME)).state).toBe("not-applicable");
    expect((await itemOf("dedicated-server-tested", withProperty("Gems"), GAME)).state).toBe("confirm");
  });

  it("by deleting the table, which fixes no drift either", async () => {
    const report = await reviewOf(withProperty("Gems", TABLED), withProperty("Gems"));
    expect(report.findings).toEqual([]);
    expect(report.checklist[0]).toMatchObject({ id: "authority-table", state: "confirm" });
  });
});

it("lists the test cases that fit the change", async () => {
  const notesFor = async (head: Files) => (await itemOf("dedicated-server-tested", GAME, head)).notes.join("\n");
  expect(await notesFor(edit(GAME, DEEPER))).toMatch(/150 ms.*\nSend `ServerDig` twice/);
  expect(await notesFor(edit(GAME, DEEPER))).not.toContain("Join mid-match");
  expect(await notesFor(withProperty("Gems"))).toMatch(/Join mid-match.*`Gems`/);
  expect(await notesFor(equipping)).toMatch(/respawn twice.*`Equip`/);
});

describe("what a tick vouches for", () => {
  const feature = (files: Files) =>
    withProperty(
      "Gems",
      withMethod("void Cheer()", "Shout(Motto);", "", withRpc("ServerWave()", "Cheer();", undefined, files)),
    );
  const HEAD = feature(GAME);

  async function digests(base: Files, head: Files) {
    const { checklist } = await reviewOf(base, head);
    return Object.fromEntries(
      checklist.filter(({ state }) => state === "confirm").map((item) => [item.id, item.vouchesFor]),
    );
  }

  it("is worked out as in version 1, which descriptions hold", async () => {
    expect(await digests(GAME, HEAD)).toMatchInlineSnapshot(`
      {
        "authority-table": "cab4907020b1cef6",
        "dedicated-server-tested": "6afa444bc40c1782",
        "fact-classified": "cab4907020b1cef6",
        "rpcs-validated": "d58684d380ba5763",
      }
    `);
  });

  it("survives a rebase onto other network code in the same class", async () => {
    const upstream = withProperty(
      "Coal",
      withRpc("ServerNod()", "", undefined, edit(GAME, DEEPER, [/^/, "// Licence\n"])),
    );
    expect(await digests(upstream, feature(upstream))).toEqual(await digests(GAME, HEAD));
  });

  it.each<[string, Files]>([
    ["reformatting and comments", edit(HEAD, [/\n\t*\{/g, " { // begins\n"], [/, /g, " ,\n"])],
    ["an edit of unrelated code", edit(HEAD, ["Lean = 0.f;", "Lean = 1.f;"])],
  ])("survives %s", async (_, head) => {
    expect(await digests(GAME, head)).toEqual(await digests(GAME, HEAD));
  });

  it.each<[string, Files, ItemId[]]>([
    ["the RPC's body", edit(HEAD, ["{\n\tCheer();", "$& Cheer();"]), ["rpcs-validated", "dedicated-server-tested"]],
    [
      "its specifiers",
      edit(HEAD, ["Server, Reliable)", "Server, Unreliable)"]),
      ["rpcs-validated", "dedicated-server-tested"],
    ],
    ["its helper", edit(HEAD, ["Shout(Motto);", "Lean = 2.f;"]), ["rpcs-validated", "dedicated-server-tested"]],
    [
      "the property's audience",
      edit(HEAD, ["DOREPLIFETIME(AMiner, Gems", "DOREPLIFETIME_CONDITION(AMiner, Gems, COND_OwnerOnly"]),
      ["authority-table", "fact-classified", "dedicated-server-tested"],
    ],
  ])("changes with %s, for the items that it concerns", async (_, head, ids) => {
    const [before, after] = [await digests(GAME, HEAD), await digests(GAME, head)];
    expect(Object.keys(before).filter((id) => before[id] !== after[id])).toEqual(ids);
  });
});
