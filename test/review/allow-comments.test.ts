import { describe, expect, it } from "vitest";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { scanSnapshot } from "../../src/review/engine.ts";
import { judge } from "../../src/review/verdict.ts";
import { edit, placeOf, reviewOf } from "../support/changes.ts";
import { type Files, snapshotOf } from "../support/snapshots.ts";
import { BUGS, GAME } from "./game.ts";

const UNGUARDED = edit(GAME, BUGS.write);
const UNVALIDATED = edit(GAME, BUGS.rpc);
const WRITE = "ue-authority: allow(unguarded-replicated-write) only the tutorial calls it";
const RPC = "ue-authority: allow(server-rpc-unvalidated) only the tutorial calls it";

const scan = (files: Files, config = {}) => scanSnapshot(snapshotOf(files), { ...DEFAULT_CONFIG, ...config });
const above = (text: string, comment: string) => [text, `${comment}\n$&`] as const;
const after = (text: string, comment: string) => [text, `$& ${comment}`] as const;

describe.each<[string, Files, readonly [string, string]]>([
  ["on the line", UNGUARDED, after("Ore += Amount;", `// ${WRITE}`)],
  ["above the line", UNGUARDED, above("\tOre += Amount;", `// ${WRITE}`)],
  ["above other comments", UNGUARDED, above("\tOre += Amount;", `// ${WRITE}\n// Adds ore.\n`)],
  ["above its function", UNGUARDED, above("void AMiner::AddOre", `// ${WRITE}`)],
  ["on its function", UNGUARDED, after("void AMiner::AddOre(int32 Amount)", `// ${WRITE}`)],
  ["on its function's brace", UNGUARDED, after("void AMiner::AddOre(int32 Amount)\n{", `// ${WRITE}`)],
  ["above its declaration", UNGUARDED, above("\tUFUNCTION(BlueprintCallable)", `// ${WRITE}`)],
  ["under the annotation", UNGUARDED, above("\tvoid AddOre", `// ${WRITE}`)],
  ["on its declaration", UNGUARDED, after("\tvoid AddOre(int32 Amount);", `// ${WRITE}`)],
  ["in a block comment", UNGUARDED, above("\tOre += Amount;", `/* ${WRITE} */`)],
  ["in a doc comment", UNGUARDED, above("\tUFUNCTION(BlueprintCallable)", `/**\n * Adds ore.\n * ${WRITE}\n */`)],
  ["among other rules", UNGUARDED, above("\tOre += Amount;", `//${WRITE.replace("(", "( missing-removal, ")}`)],
  ["above an RPC", UNVALIDATED, above("\tUFUNCTION(Server, Reliable)", `// ${RPC}`)],
  ["above an RPC's body", UNVALIDATED, above("void AMiner::ServerDig_Implementation", `// ${RPC}`)],
  [
    "on a property",
    edit(GAME, BUGS.property),
    after("int32 Floor;", `// ${RPC.replace(/\(.*\)/, "(property-not-registered)")}`),
  ],
  [
    "above a class",
    edit(GAME, BUGS.class),
    above("UCLASS()\nclass AShaft", `// ${RPC.replace(/\(.*\)/, "(replication-not-enabled)")}`),
  ],
])("an allow comment %s", (_, buggy, insertion) => {
  const allowed = edit(buggy, insertion);

  it("silences the finding, is a newly accepted risk once, and gives the finding back when deleted", async () => {
    const risk = { reason: "only the tutorial calls it" };
    expect(await scan(allowed)).toMatchObject({ findings: [], allowed: [risk], problems: [] });
    expect(await reviewOf(buggy, allowed)).toMatchObject({
      findings: [],
      allowed: [{ ...risk, isNewlyAllowed: true }],
      surface: [{ change: "added", kind: "allow-comment", ...placeOf(allowed, "ue-authority") }],
      problems: [],
    });
    const shifted = edit(allowed, [/^/, "\n\n"]);
    expect(await reviewOf(allowed, shifted)).toMatchObject({ findings: [], allowed: [], surface: [], problems: [] });
    expect((await reviewOf(allowed, buggy)).findings).toMatchObject([{ status: "new" }]);
  });
});

describe("an allow comment that silences nothing is reported", () => {
  const onWrite = (comment: string) => above("\tOre += Amount;", comment);

  it.each([
    ["no reason", onWrite("// ue-authority: allow(unguarded-replicated-write)"), "needs a reason"],
    ["a dash for a reason", onWrite("/* ue-authority: allow(unguarded-replicated-write) - */"), "needs a reason"],
    [
      "the template's words for a reason",
      onWrite("// ue-authority: allow(unguarded-replicated-write) your reason"),
      "replace `your reason`",
    ],
    [
      "an unknown rule",
      onWrite("// ue-authority: allow(unguarded-write) fine"),
      "Did you mean `unguarded-replicated-write`?",
    ],
    ["no rule", onWrite("// ue-authority: allow() fine"), "the form is"],
    ["another verb", onWrite("// ue-authority: ignore"), "the form is"],
    ["another rule", onWrite(`// ${RPC}`), "unused"],
    ["another function", above("void AMiner::PressDig", `// ${WRITE}`), "unused"],
    ["the declaration before", after("UInputComponent* Input) override;", `// ${WRITE}`), "unused"],
    ["the line after", after("Ore += Amount;\n", `// ${WRITE}\n`), "unused"],
  ])("with %s", async (_, insertion, message) => {
    const head = edit(UNGUARDED, insertion);
    const problem = { ...placeOf(head, "ue-authority"), message: expect.stringContaining(message), blocks: false };
    for (const report of [await scan(head), await reviewOf(GAME, head)]) {
      expect(report).toMatchObject({ findings: [{ symbol: "AddOre" }], allowed: [] });
      expect(report.problems).toContainEqual(problem);
    }
  });

  it("when a change in another file mends what it allowed, but not by later changes", async () => {
    const comment = above("\tUFUNCTION(BlueprintCallable)", `// ${WRITE}`);
    const mended = edit(GAME, comment);
    const { problems, findings } = await reviewOf(edit(UNGUARDED, comment), mended);
    expect(findings).toEqual([]);
    expect(problems).toMatchObject([{ path: "Miner.h", message: expect.stringContaining("unused") }]);
    expect((await reviewOf(mended, edit(mended, ["float Lean;", "float Lean = 0.f;"]))).problems).toEqual([]);
  });

  it("unless its rule is switched off", async () => {
    const report = await scan(edit(UNGUARDED, onWrite(`// ${WRITE}`)), {
      rules: { "unguarded-replicated-write": "off" },
    });
    expect(report.problems).toEqual([]);
  });
});

it.each([
  ["a string", `\tShout(TEXT("// ${WRITE}"));`],
  ["code that is switched off", `#if 0\n// ${WRITE}\nOre = 0;\n#endif`],
])("%s holds no allow comment", async (_, text) => {
  const report = await scan(edit(UNGUARDED, above("\tOre += Amount;", text)));
  expect(report).toMatchObject({ findings: [{ symbol: "AddOre" }], allowed: [], problems: [] });
});

describe("an accepted risk", () => {
  const allowed = edit(UNVALIDATED, above("\tUFUNCTION(Server, Reliable)", `// ${RPC}`));

  it("waits for approval where the config asks for that", async () => {
    const report = await reviewOf(GAME, allowed, { allowNeedsApproval: true });
    expect(judge(report, { ticked: new Set(), approved: false }).blockers).toEqual([
      { kind: "unapproved-allow", count: 1 },
    ]);
    expect(judge(report, { ticked: new Set(), approved: true }).conclusion).toBe("success");
  });

  it("is new again when it grows, but not when it is renamed", async () => {
    const grown = await reviewOf(allowed, edit(allowed, after("Descend(Depth);", "Ore = Depth;")));
    expect(grown.allowed).toMatchObject([{ symbol: "ServerDig", isNewlyAllowed: true }]);
    expect((await reviewOf(allowed, edit(allowed, [/ServerDig/g, "ServerMine"]))).allowed).toEqual([]);
  });
});

it("an unknown rule beside a known one is named, and the known one is still silenced", async () => {
  const report = await scan(
    edit(UNGUARDED, above("\tOre += Amount;", "// ue-authority: allow(unguarded-replicated-write, all) fine")),
  );
  expect(report).toMatchObject({
    findings: [],
    problems: [{ message: expect.stringContaining("works only in part: there is no rule `all`") }],
  });
});
