import type { ChecklistItem, Report } from "../../review/report.ts";
import { capitalised, counted, joined, qualifiedName, sideOf } from "../plain.ts";
import { STATE_LABELS } from "../wording.ts";
import { code, prose } from "./escape.ts";
import { type Links, spotLink } from "./links.ts";

const MAX_FINDINGS = 5;
const MAX_NOTES = 10;

export function itemWithState({ state, title }: ChecklistItem): string {
  const label = `${capitalised(STATE_LABELS[state])}:`;
  return `${state === "failed" || state === "confirm" ? `**${label}**` : label} ${prose(title)}`;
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
