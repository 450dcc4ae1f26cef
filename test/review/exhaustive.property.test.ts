import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { RULES } from "../../src/review/catalogue.ts";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { reviewChange } from "../../src/review/engine.ts";
import type { Report } from "../../src/review/report.ts";
import { examplesOf } from "../rules/examples.ts";
import { changeOf } from "../support/changes.ts";
import type { Files } from "../support/snapshots.ts";
import { anyEdit, applyEdits } from "./edits.ts";
import { GAME, withTable } from "./game.ts";

/** For a longer run: `EDIT_RUNS=5000 EDIT_SEED=2 npx vitest run test/review/exhaustive --testTimeout=0`. */
const SETTINGS = { numRuns: Number(process.env.EDIT_RUNS ?? 120), seed: Number(process.env.EDIT_SEED ?? 1) };

const EXAMPLES = new Map(
  RULES.flatMap(({ id }) => examplesOf(id).map(({ name, files }) => [`${id}/${name}`, files] as const)),
);
const edits = fc.array(anyEdit, { minLength: 1, maxLength: 3 });

function outcomeOf({ findings, allowed, surface, checklist, problems }: Report) {
  return {
    findings: findings.map(({ cause, ...finding }) => finding),
    allowed,
    surface,
    checklist,
    blocking: problems.filter(({ blocks }) => blocks),
  };
}

/** Returns how many findings the edit makes or mends. */
async function expectAgreement(base: Files, head: Files) {
  const change = await changeOf(base, head);
  const exhaustive = await reviewChange(change, DEFAULT_CONFIG, { isExhaustive: true });
  expect(outcomeOf(await reviewChange(change, DEFAULT_CONFIG))).toEqual(outcomeOf(exhaustive));
  expect(exhaustive.problems.filter(({ blocks }) => blocks)).toEqual([]);
  return exhaustive.findings.length;
}

describe("a review equals the exhaustive one", () => {
  it("on edits of a game that is already edited", async () => {
    let findings = 0;
    const property = fc.asyncProperty(
      fc.array(anyEdit, { maxLength: 4 }),
      edits,
      fc.boolean(),
      async (earlier, later, hasTable) => {
        const base = applyEdits(hasTable ? await withTable(GAME) : GAME, earlier);
        findings += await expectAgreement(base, applyEdits(base, later));
      },
    );
    await fc.assert(property, SETTINGS);
    expect(findings).toBeGreaterThan(SETTINGS.numRuns / 4);
  });

  it("on edits of the rules' examples, done and undone", async () => {
    let findings = 0;
    const names = fc.noBias(fc.constantFrom(...EXAMPLES.keys()));
    const property = fc.asyncProperty(names, edits, fc.boolean(), async (name, made, isUndone) => {
      const files = EXAMPLES.get(name) ?? {};
      const edited = applyEdits(files, made);
      findings += await (isUndone ? expectAgreement(edited, files) : expectAgreement(files, edited));
    });
    await fc.assert(property, SETTINGS);
    expect(findings).toBeGreaterThan(SETTINGS.numRuns / 4);
  });
});
