import type { ChecklistItem, Finding, Report } from "../../review/report.ts";
import { isOpen } from "../../review/verdict.ts";
import { groupBy, uniqueBy } from "../../support/collections.ts";
import { capitalised, counted, joined, qualifiedName, sideOf } from "../plain.ts";
import { STATE_LABELS } from "../wording.ts";
import { code, prose } from "./escape.ts";
import { type Links, link, spotLink } from "./links.ts";

const MAX_FINDINGS = 5;
const MAX_NOTES = 10;
const MAX_NAMES = 3;

export function itemWithState({ state, title }: ChecklistItem): string {
  const label = `${capitalised(STATE_LABELS[state])}:`;
  return `${state === "failed" || state === "confirm" ? `**${label}**` : label} ${prose(title)}`;
}

/** "1 failed, 2 to confirm", in the order of the items. */
export function stateTally(items: readonly ChecklistItem[]): string {
  return [...groupBy(items, ({ state }) => state)]
    .map(([state, all]) => `${all.length} ${STATE_LABELS[state]}`)
    .join(", ");
}

/** The first few symbols that an item has findings on, each linked to its place, for the item's own line. */
export function itemSymbols(item: ChecklistItem, report: Report, links: Links): string {
  const findings = uniqueBy(findingsOf(item, report), qualifiedName);
  const names = findings.map((it) => link(code(it.symbol || it.path), links.source?.(it, sideOf(it))));
  const rest = names.length - MAX_NAMES;
  return names.slice(0, MAX_NAMES).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

function findingsOf(item: ChecklistItem, report: Report): Finding[] {
  const fingerprints = new Set(item.findings);
  return report.findings.filter((finding) => isOpen(finding) && fingerprints.has(finding.fingerprint));
}

/** An item's findings and notes, as the lines of a nested list. */
export function itemDetails(item: ChecklistItem, report: Report, links: Links): string[] {
  const findings = findingsOf(item, report).map((finding) =>
    joined([code(qualifiedName(finding)), spotLink(finding, sideOf(finding), links)], " · "),
  );
  const lines = [
    ...atMost(findings, MAX_FINDINGS, "more finding"),
    ...atMost(item.notes.map(prose), MAX_NOTES, "more note"),
  ];
  return lines.filter(Boolean).map((line) => `  - ${line}`);
}

function atMost(lines: readonly string[], limit: number, noun: string): readonly string[] {
  return lines.length <= limit ? lines : [...lines.slice(0, limit), `and ${counted(lines.length - limit, noun)}`];
}
