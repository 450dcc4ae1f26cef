import { describe, expect, it } from "vitest";
import type { Rule } from "../../src/diagnostic/rule.ts";
import { RULES } from "../../src/review/catalogue.ts";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { reviewChange, scanSnapshot } from "../../src/review/engine.ts";
import type { Report } from "../../src/review/report.ts";
import { changeOf, edit, reviewOf } from "../support/changes.ts";
import { snapshotOf } from "../support/snapshots.ts";
import { BUGS, GAME, withProperty, withTable } from "./game.ts";

const GARBLE = "int = ) 3 @ (;";
const states = ({ checklist }: Report) => [...new Set(checklist.map(({ state }) => state))].sort();

describe("a rule that throws", () => {
  const fail = (): never => {
    throw new Error("out of its depth");
  };
  const rulesWith = (checks: Partial<Rule>) =>
    RULES.map((rule): Rule => (rule.id === "server-rpc-unvalidated" ? { id: rule.id, ...checks } : rule));

  it.each<[string, Partial<Rule>]>([
    ["in its check", { rpc: fail }],
    ["in its triggers", { function: { mentioning: fail, check: () => [] } }],
  ])("%s fails the check once, while the others run", async (_, checks) => {
    const head = edit(GAME, BUGS.rpc, BUGS.write);
    const [config, options] = [{ ...DEFAULT_CONFIG, failOn: "never" as const }, { rules: rulesWith(checks) }];
    const review = await reviewOf(GAME, head, config, options);
    for (const report of [review, await scanSnapshot(snapshotOf(head), config, options)]) {
      expect(report.conclusion).toBe("failure");
      expect(report.findings).toMatchObject([{ rule: "unguarded-replicated-write" }]);
      expect(report.problems).toMatchObject([
        { blocks: true, message: expect.stringMatching(/`server-rpc-unvalidated` failed.*out of its depth/) },
      ]);
    }
    expect(states(review)).not.toContain("passed");
  });
});

describe("code that cannot be parsed", () => {
  const inRpc = ["Descend(Depth);", `${GARBLE}\n\tDescend(Depth);`] as const;

  it.each([
    ["an RPC's body", inRpc],
    ["a validator", ["\treturn true;", `\t${GARBLE}\n$&`]],
    ["an RPC's declaration", ["void ServerDig(int32 Depth);", "void ServerDig(int32 = @ Depth];"]],
    ["a replicated property", ["int32 Floor;", "int32 @ < Floor;"]],
  ] as const)("blocks in %s, and no item passes", async (_, garbling) => {
    const report = await reviewOf(GAME, edit(GAME, garbling));
    expect(report.conclusion).toBe("failure");
    expect(report.findings).toContainEqual(expect.objectContaining({ rule: "unreadable-network-code", status: "new" }));
    expect(report.problems).toMatchObject([{ message: expect.stringContaining("could not be parsed") }]);
    expect(states(report).filter((state) => state !== "failed")).toEqual(["confirm"]);
    expect(report.surface.filter(({ change }) => change === "removed")).toEqual([]);
  });

  it("blocks again when it is edited, without being called fixed, and not when its neighbours are", async () => {
    const base = edit(GAME, inRpc);
    const edited = await reviewOf(base, edit(base, ["\tMulticastSparks();\n", ""]));
    expect(edited.findings).toMatchObject([{ rule: "unreadable-network-code", status: "new" }]);
    expect((await reviewOf(base, edit(base, ["Lean = 0.f;", "Lean = 1.f;"]))).findings).toEqual([]);
  });

  it("elsewhere is named without blocking, and the rest is reviewed", async () => {
    const report = await reviewOf(GAME, edit(GAME, ["return Words", `${GARBLE}\n$&`], BUGS.write, ["> 3", "> 4"]));
    expect(report).toMatchObject({
      conclusion: "neutral",
      findings: [{ symbol: "AddOre" }],
      problems: [{ path: "Text.cpp", line: 3, blocks: false }],
      stats: { filesWithParseErrors: 1 },
    });
    expect(states(report)).not.toContain("passed");
  });

  it("fixes nothing by hiding it", async () => {
    const base = edit(GAME, BUGS.write);
    expect((await reviewOf(base, edit(base, ["Ore += Amount;", "Ore @ ) += ( Amount;"]))).findings).toEqual([]);
  });

  it("in a helper keeps the RPC that calls it from passing", async () => {
    const base = edit(GAME, ["Floor += Steps;", `${GARBLE}\n\t$&`]);
    const { checklist } = await reviewOf(base, edit(base, ["> 3", "> 4"]));
    expect(checklist.find(({ id }) => id === "rpcs-validated")?.state).toBe("confirm");
  });
});

describe("a file that cannot be opened", () => {
  const unread = [{ path: "Miner.cpp", id: "1", reason: "it is a Git LFS pointer" }];

  it("blocks when the change touches it, and nothing in it counts as fixed", async () => {
    const base = edit(GAME, BUGS.write);
    const change = await changeOf(base, { ...base, "Miner.cpp": "version 1\n" });
    const head = { ...change.head, files: change.head.files.filter(({ path }) => path !== "Miner.cpp"), unread };
    const report = await reviewChange({ ...change, head }, { ...DEFAULT_CONFIG, failOn: "never" });
    expect(report).toMatchObject({
      conclusion: "failure",
      findings: [],
      problems: [{ path: "Miner.cpp", blocks: true }],
    });
    expect(states(report)).toEqual(["confirm"]);
  });

  it("is only named when the change does not", async () => {
    const change = await changeOf("int A;", "int B;");
    const report = await reviewChange({ ...change, head: { ...change.head, unread } }, DEFAULT_CONFIG);
    expect(report).toMatchObject({ conclusion: "success", problems: [{ path: "Miner.cpp", blocks: false }] });
  });
});

it("names the changed files that are ignored but hold network code", async () => {
  const report = await reviewChange({ ...(await changeOf({}, {})), ignored: snapshotOf(GAME).files }, DEFAULT_CONFIG);
  expect(report.problems.map(({ path }) => path)).toEqual(["Miner.cpp", "Miner.h", "Shaft.h"]);
  expect(report.conclusion).toBe("success");
});

it("fails on a table of a newer format, and still reviews the code", async () => {
  const base = await withTable(GAME);
  const head = edit(withProperty("Gems", base), ["table v1", "table v2"], BUGS.write);
  const problem = { path: "AUTHORITY.md", blocks: true, message: expect.stringContaining("format version 2") };
  const review = await reviewOf(base, head);
  for (const report of [review, await scanSnapshot(snapshotOf(head), DEFAULT_CONFIG)]) {
    expect(report).toMatchObject({ conclusion: "failure", findings: [{ symbol: "AddOre" }], problems: [problem] });
  }
  expect(review.checklist[0]).toMatchObject({ id: "authority-table", state: "confirm" });
  await expect(withTable(head)).rejects.toThrow("AUTHORITY.md has format version 2, which needs a newer ue-authority.");
});
