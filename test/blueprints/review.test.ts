import { describe, expect, it } from "vitest";
import { headlineCounts } from "../../src/review/headline.ts";
import { blueprintReviewOf, CHARACTER, classOf } from "./support.ts";
import { call, customEvent, event, set } from "./writer/graph.ts";

const CUT = Buffer.from("cut");
const surfaceOf = ({ surface }) =>
  surface.map((it) => `${it.change} ${it.kind} ${it.class} ${it.symbol}: ${it.detail}`);
const findingsOf = ({ findings }) => findings.map(({ status, rule }) => `${status} ${rule}`);
const applying = ({ checklist }) =>
  Object.fromEntries(checklist.filter(({ state }) => state !== "not-applicable").map(({ id, state }) => [id, state]));

function healer(net = "server", extra = []) {
  const heal = customEvent("Heal", net, { Amount: "real" });
  const graph = [heal.runs(set("Health", heal.result())), ...extra];
  return { parent: CHARACTER, variables: { Health: { isReplicated: true } }, graph };
}

describe("a changed Blueprint", () => {
  it("shows its new RPCs and variables, counts its Server events, and gets a checklist", async () => {
    const report = await blueprintReviewOf({ BP_Hero: { parent: CHARACTER } }, { BP_Hero: healer() });
    expect(surfaceOf(report)).toEqual([
      "added server-rpc BP_Hero_C Heal: client to server; unreliable; no validation; `float Amount` reaches `Health`, unchecked",
      "added replicated-property BP_Hero_C Health: `float`; sent to everyone",
    ]);
    expect(findingsOf(report)).toEqual(["new rpc-argument-unchecked"]);
    expect(headlineCounts(report)).toMatchObject({ unvalidatedRpcs: 1, blockingRpcs: 0 });
    expect(report.conclusion).toBe("neutral");
    expect(report.diff).toMatchObject([{ path: "Content/BP_Hero.uasset", status: "modified", hasTextDiff: false }]);
    expect(applying(report)).toEqual({
      "authority-table": "confirm",
      "fact-classified": "confirm",
      "rpcs-validated": "failed",
      "cheats-compiled-out": "confirm",
      "dedicated-server-tested": "confirm",
    });
  });

  it("says nothing of an edit that leaves the network alone, of a move, or of a rename", async () => {
    const edited = healer("server", [event("ReceiveBeginPlay").runs(call("PrintString"))]);
    for (const name of ["BP_Hero", "Heroes/BP_Hero", "BP_Champion"]) {
      const report = await blueprintReviewOf({ BP_Hero: healer() }, { [name]: edited });
      expect([report.surface, report.findings, report.problems, report.diff, applying(report)]).toEqual([
        [],
        [],
        [],
        [],
        {},
      ]);
      expect(report.coverage.inherited).toHaveLength(1);
    }
  });

  it("shows what changes in an event, and what is mended", async () => {
    const report = await blueprintReviewOf({ BP_Hero: healer() }, { BP_Hero: healer("reliable client") });
    expect(surfaceOf(report)).toEqual([
      "changed client-rpc BP_Hero_C Heal: now server to owner (was client to server); now reliable (was unreliable); loses no validation",
    ]);
    expect(findingsOf(report)).toEqual(["fixed rpc-argument-unchecked"]);
  });

  it("shows settings, with Replicates as it is inherited", async () => {
    const BP_Base = healer("client");
    const child = (drawing) => ({ BP_Base, BP_Child: { parent: classOf("BP_Base"), ...drawing } });
    const components = { Purse: { type: "/Script/Keep.PurseComponent", replicates: true } };
    const report = await blueprintReviewOf(
      child({}),
      child({ defaults: { bReplicates: false, NetUpdateFrequency: 5 }, components }),
    );
    expect(surfaceOf(report)).toEqual([
      "changed replication-setting BP_Child_C bReplicates: now off (was on, as inherited)",
      "changed replication-setting BP_Child_C NetUpdateFrequency: now `5` (was inherited)",
      "changed replication-setting BP_Child_C Purse.bReplicates: now on (was inherited)",
    ]);
    expect(report.findings).toMatchObject([{ rule: "replication-not-enabled", severity: "notice" }]);
    const reparented = await blueprintReviewOf(child({}), child({ parent: "/Script/Engine.Actor" }));
    expect(surfaceOf(reparented)).toEqual([
      "changed replication-setting BP_Child_C bReplicates: now off, as inherited (was on, as inherited)",
    ]);
  });

  it("lists a widget's network flags as idle, and asks nothing about them", async () => {
    const report = await blueprintReviewOf({}, { WBP_Menu: { ...healer(), parent: "/Script/UMG.UserWidget" } });
    expect(report.surface.map(({ detail }) => detail.split("; ").at(-1))).toEqual(
      Array(2).fill("never sent, as this is a widget"),
    );
    expect([report.findings, applying(report), headlineCounts(report).unvalidatedRpcs]).toEqual([[], {}, 0]);
  });

  it("keeps a tick until what it vouches for changes", async () => {
    const tick = async (drawing) =>
      (await blueprintReviewOf({}, { BP_Hero: drawing })).checklist.find(({ id }) => id === "cheats-compiled-out")
        .vouchesFor;
    expect(await tick(healer("server", [event("ReceiveBeginPlay")]))).toBe(await tick(healer()));
    expect(await tick(healer("server", [customEvent("Fly", "server")]))).not.toBe(await tick(healer()));
  });

  it("obeys the config's overrides by path", async () => {
    const overrides = [{ paths: ["Content/BP_Hero.uasset"], rules: { "rpc-argument-unchecked": "off" } }];
    const report = await blueprintReviewOf({}, { BP_Hero: healer(), BP_Other: healer() }, { overrides });
    expect(report.findings.map(({ path }) => path)).toEqual(["Content/BP_Other.uasset"]);
    expect(report.coverage.exempt).toEqual([{ path: "Content/BP_Hero.uasset", rules: ["rpc-argument-unchecked"] }]);
  });
});

describe("an asset that was not read", () => {
  const orphan = () => ({ parent: classOf("BP_Base"), graph: [customEvent("Ring", "multicast").runs(call("Play"))] });

  it.each([
    ["at the head", { BP_Hero: healer() }, { BP_Hero: CUT }, "may be a Blueprint, and was not read"],
    ["at the base", { BP_Hero: CUT }, { BP_Hero: healer() }, "the earlier version was not read"],
    ["after a move", { BP_Old: healer() }, { BP_Hero: CUT }, "may be a Blueprint, and was not read"],
    [
      "as a parent",
      { BP_Base: {}, BP_Hero: orphan() },
      { BP_Base: CUT, BP_Hero: orphan() },
      "Its parent `Content/BP_Base.uasset`",
    ],
  ])("%s is named, clears nothing and fails nothing", async (_name, base, head, words) => {
    const report = await blueprintReviewOf(base, head);
    expect([report.findings, report.surface, report.conclusion]).toEqual([[], [], "neutral"]);
    expect((await blueprintReviewOf(base, head, { preset: "strict" })).blockers).toEqual([]);
    expect(report.problems).toContainEqual(
      expect.objectContaining({
        path: "Content/BP_Hero.uasset",
        message: expect.stringContaining(words),
        blocks: false,
      }),
    );
  });
});
