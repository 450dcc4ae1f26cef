import { describe, expect, it } from "vitest";
import type { Fix } from "../../src/diagnostic/violation.ts";
import { RULES } from "../../src/review/catalogue.ts";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { scanSnapshot } from "../../src/review/engine.ts";
import type { Finding, Report } from "../../src/review/report.ts";
import { type Files, snapshotOf } from "../support/snapshots.ts";
import { type Example, examplesOf, pageExample, pageOf, wantsIn } from "./examples.ts";

const scan = (files: Files, isExhaustive = false) => scanSnapshot(snapshotOf(files), DEFAULT_CONFIG, { isExhaustive });
const label = ({ path, line, rule }: { path: string; line: number; rule: string }) => `${path}:${line} ${rule}`;

/** An example may leave a class out on purpose. */
const unexpectedProblems = ({ problems }: Report) =>
  problems.filter(({ message }) => !message.includes(" was not found, so "));

function applyFix(files: Files, { path, startLine, endLine, replacement }: Fix): Files {
  const lines = (files[path] ?? "").split("\n");
  lines.splice(startLine - 1, endLine - startLine + 1, replacement);
  return { ...files, [path]: lines.join("\n") };
}

/** The whole catalogue runs. Findings of this rule, and of any other that the example names, must match its marks. */
async function checkExample(rule: string, example: Example) {
  const wants = wantsIn(example);
  const judged = new Set([rule, ...wants.map((want) => want.rule)]);
  const report = await scan(example.files);
  const findings = report.findings.filter((finding) => judged.has(finding.rule));

  const problems = unexpectedProblems(report);
  expect(rule === "unreadable-network-code" ? problems.filter(({ blocks }) => blocks) : problems).toEqual([]);
  expect(findings.map(label).sort()).toEqual(wants.map(label).sort());
  for (const want of wants) {
    const matching = findings.filter((finding) => label(finding) === label(want));
    if (want.severity)
      expect(
        matching.map(({ severity }) => severity),
        label(want),
      ).toContain(want.severity);
    if (want.hasFix)
      expect(
        matching.some(({ fix }) => fix),
        `${label(want)} has a fix`,
      ).toBe(true);
  }
  expect((await scan(example.files, true)).findings, "triggers lose nothing").toEqual(report.findings);
  for (const finding of findings) await checkFix(example.files, finding, report.findings);
}

async function checkFix(files: Files, finding: Finding, before: readonly Finding[]) {
  if (!finding.fix) return;
  const after = await scan(applyFix(files, finding.fix));
  const identities = (findings: readonly Finding[]) => findings.map(({ fingerprint }) => fingerprint);
  const sameKind = (other: Finding) => other.rule === finding.rule && other.symbol === finding.symbol;
  expect(unexpectedProblems(after)).toEqual([]);
  expect(after.findings.filter(sameKind).length, `the fix mends ${label(finding)}`).toBeLessThan(
    before.filter(sameKind).length,
  );
  const appeared = after.findings.filter(({ fingerprint }) => !identities(before).includes(fingerprint));
  expect(appeared.map(label), `the fix of ${label(finding)} adds nothing`).toEqual([]);
}

describe.each(RULES.map(({ id }) => id))("%s", (rule) => {
  const [wrong, right] = [pageExample(rule, "Wrong"), pageExample(rule, "Right")] as const;

  it.each([...examplesOf(rule), wrong, right])("$name", (example) => checkExample(rule, example));

  it("has a page whose wrong example fires and whose right example draws no comment from any rule", async () => {
    expect(pageOf(rule)).toMatch(
      new RegExp(`^# ${rule}\\n\\n.+\\n\\n[^]*## The harm[^]*## Limits[^]*## When to allow it`),
    );
    expect(wantsIn(wrong).map((want) => want.rule)).toContain(rule);
    expect(right.files["Page.cpp"]).not.toBe("");
    const { findings } = await scan(right.files);
    expect(findings.filter(({ severity }) => severity !== "notice").map(label)).toEqual([]);
  });
});
