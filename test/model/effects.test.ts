import { describe, expect, it } from "vitest";
import { effectEvidence } from "../../rules/shared/effect-wording.ts";
import { effectsOf, isUnseen } from "../../src/model/effects/effects.ts";
import { undoes } from "../../src/model/effects/lifetimes.ts";
import { additionWords, removalWords } from "../../src/model/effects/pairs.ts";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { scanSnapshot } from "../../src/review/engine.ts";
import { SERVER } from "../../src/unreal/machines.ts";
import { functionNamed, projectOf, snapshotOf } from "../support/snapshots.ts";

async function findings(rule: string, source: string, settings = {}) {
  const report = await scanSnapshot(snapshotOf(source), { ...DEFAULT_CONFIG, ...settings });
  return report.findings.filter((finding) => finding.rule === rule);
}

describe("effects of a function", () => {
  const project = projectOf(`
    class ABell : public AActor {
      UFUNCTION(Client, Reliable) void ClientRung();
      void Ring() { UE_LOG(LogTemp, Log, TEXT("Ring")); int32 Local = 0; Local++; Swing(); ClientRung(); }
      void Swing() { Ring(); if (HasAuthority()) { Rings++; } Rope->SetVisibility(true); OnRung.Broadcast(); Mystery(); }
      void ClientRung_Implementation() { Heard = true; }
      void One() { Two(); } void Two() { Three(); } void Three() { Four(); } void Four() { Five(); }
      void Five() { Rings = 0; }
      int32 Rings; bool Heard;
    };`);

  it("follows helpers through recursion, but not into the RPCs that it sends", () => {
    expect(effectsOf(functionNamed(project, "Ring")).map(({ kind, name }) => `${kind} ${name}`)).toEqual([
      "helper Swing",
      "rpc ClientRung",
      "helper Ring",
      "write Rings",
      "lasting SetVisibility",
      "broadcast Broadcast",
      "opaque Mystery",
    ]);
  });

  it("carries the chain and the guards met on it", () => {
    const write = effectsOf(functionNamed(project, "Ring")).find(({ kind }) => kind === "write");
    expect(write?.machines).toBe(SERVER);
    expect(write && effectEvidence(write).map(({ note }) => note)).toEqual([
      "`Ring` calls `Swing`",
      "`Swing` changes `Rings`",
    ]);
  });

  it("says where it stopped, and answers a deeper function in full all the same", () => {
    expect(
      effectsOf(functionNamed(project, "One"))
        .filter(isUnseen)
        .map(({ name }) => name),
    ).toEqual(["Five"]);
    expect(effectsOf(functionNamed(project, "Three")).at(-1)?.name).toBe("Rings");
  });
});

describe("effects that add and remove", () => {
  const settings = { pairs: [{ add: "URadar::Track", remove: ["Untrack", "Forget"] }] };
  const adder = "void AShip::Launch() { Radar->Track(Hull); }\n";

  it("holds a configured pair to the same identity", async () => {
    const count = async (remover: string) => (await findings("missing-removal", adder + remover, settings)).length;
    expect(await count("")).toBe(1);
    expect(await count("void AShip::Sink() { Radar->Untrack(Mast); }")).toBe(1);
    expect(await count("void AShip::Sink() { Radar->Forget(Hull); }")).toBe(0);
    expect(await findings("missing-removal", adder)).toEqual([]);
  });

  it("matches a configured pair by its handle too", async () => {
    const source = "void AShip::Launch() { Blip = Radar->Track(Hull); }\n";
    expect(await findings("missing-removal", source, settings)).toHaveLength(1);
    expect(
      await findings("missing-removal", `${source}void AShip::Sink() { Radar->Untrack(Blip); }`, settings),
    ).toEqual([]);
  });

  it("lists the words of both, without those that containers share", () => {
    const project = projectOf("", settings);
    expect(additionWords(project)).toEqual(expect.arrayContaining(["Track", "GiveAbility"]));
    expect(removalWords(project)).toEqual(expect.arrayContaining(["Untrack", "Forget", "ClearAbility"]));
    expect(removalWords(project)).not.toContain("Remove");
  });

  it.each([
    ["Equip", "Unequip", true],
    ["OnEquipped", "OnUnequipped", true],
    ["OnBeginOverlap", "OnEndOverlap", true],
    ["ActivateAbility", "EndAbility", true],
    ["AddToParty", "RemoveFromParty", true],
    ["AddToParty", "RemoveFromGuild", false],
    ["Unequip", "Equip", false],
  ])("takes %s to be undone by %s: %s", (name, other, expected) => {
    expect(undoes(name, other)).toBe(expected);
  });
});

describe("effects of a notify", () => {
  const source = `
    class ALamp : public AActor {
      UPROPERTY(ReplicatedUsing = OnRep_Lit) bool bLit;
      void OnRep_Lit() { Bulb->SetVisibility(bLit); }
      void Light() { if (HasAuthority()) { bLit = true; } }
    };`;

  it("are not offered to a dedicated server when they use a widget untested", async () => {
    const fixFor = async (body: string) => {
      const text = source.replace("Bulb->SetVisibility(bLit);", body).replace("bLit = true;", "\nbLit = true;\n");
      const [finding] = await findings("repnotify-skipped-on-server", text);
      expect(finding).toBeDefined();
      return finding?.fix?.replacement;
    };
    expect(await fixFor("Label->SetText(Lit);")).toBeUndefined();
    expect(await fixFor("if (Label) { Label->SetText(Lit); }")).toBe("bLit = true;\nOnRep_Lit();");
  });

  it("are missed only where there can be a listen host", async () => {
    expect(await findings("repnotify-skipped-on-server", source)).toHaveLength(1);
    expect(await findings("repnotify-skipped-on-server", source, { listenServer: false })).toEqual([]);
  });
});
