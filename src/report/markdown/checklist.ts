import type { ChecklistItem, ChecklistState, Report } from "../../review/report.ts";
import { counted, joined, qualifiedName, sideOf } from "../plain.ts";
import { code, prose } from "./escape.ts";
import { type Links, spotLink } from "./links.ts";

const MAX_FINDINGS = 5;
const MAX_NOTES = 10;

/** What needs a person comes first. A tick must not move its box, so both of a box's states rank the same. */
const ORDER: Readonly<Record<ChecklistState, number>> = {
  failed: 0,
  confirm: 1,
  confirmed: 1,
  passed: 2,
  "not-applicable": 3,
};

export function itemsThatApply(report: Report): ChecklistItem[] {
  if (!report.policy.checklistEnabled) return [];
  return report.checklist
    .filter(({ state }) => state !== "not-applicable")
    .sort((one, other) => ORDER[one.state] - ORDER[other.state]);
}

/** An item's findings and notes, as the lines of a nested list. */
export function itemDetails(item: ChecklistItem, report: Report, links: Links): string[] {
  const fingerprints = new Set(item.findings);
  const findings = report.findings
    .filter(({ fingerprint }) => fingerprints.has(fingerprint))
    .map((finding) => joined([code(qualifiedName(finding)), spotLink(finding, sideOf(finding), links)], " · "));
  const lines = [
    ...atMost(findings, MAX_FINDINGS, "more finding"),
    ...atMost(item.notes.map(prose), MAX_NOTES, "more note"),
  ];
  return lines.filter(Boolean).map((line) => `  - ${line}`);
}

function atMost(lines: readonly string[], limit: number, noun: string): readonly string[] {
  return lines.length <= limit ? lines : [...lines.slice(0, limit), `and ${counted(lines.length - limit, noun)}`];
}
