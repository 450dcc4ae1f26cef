import type { Finding } from "../../review/report.ts";
import { counted, joined, qualifiedName, sideOf } from "../plain.ts";
import { stepsToShow } from "../wording.ts";
import { code, fenced, prose } from "./escape.ts";
import { isMarkdownPath, type Links, ruleLink, spotLink } from "./links.ts";

const MAX_STEPS = 10;
/** Code that is cut would not compile, so longer code is left out whole. */
const MAX_CODE_BYTES = 8000;

/** Symbol, place and rule on one line. */
export function findingLabel(finding: Finding, links: Links): string {
  const place = spotLink(finding, sideOf(finding), links);
  return joined([code(qualifiedName(finding)), place, ruleLink(finding.rule, links)], " · ");
}

/** A long chain loses its middle: its start says where the code runs, and its end what it does. */
export function evidenceList(finding: Finding, links: Links): string {
  const evidence = stepsToShow(finding);
  const isLong = evidence.length > MAX_STEPS;
  const shown = isLong ? [...evidence.slice(0, MAX_STEPS - 2), ...evidence.slice(-1)] : evidence;
  const steps = shown.map((step) => joined([prose(step.note), spotLink(step, sideOf(finding), links)], " · "));
  if (isLong) steps.splice(-1, 0, `… ${counted(evidence.length - shown.length, "more step")}`);
  return steps.map((step, index) => `${index + 1}. ${step}`).join("\n");
}

/** The code to write by hand: the snippet, or else the fix with the lines that it replaces. */
export function codeToPaste({ snippet, fix }: Finding, links: Links): string {
  if (snippet !== undefined && fitsInline(snippet.text)) return fenced(snippet.text, snippet.language);
  if (fix === undefined || !fitsInline(fix.replacement)) return "";
  const start = spotLink({ path: fix.path, line: fix.startLine }, "head", links);
  const lines = fix.endLine > fix.startLine ? `${start} to line ${fix.endLine}` : start;
  if (fix.replacement === "") return `Delete ${lines}.`;
  return `Replace ${lines} with:\n\n${fenced(fix.replacement, isMarkdownPath(fix.path) ? "markdown" : "cpp")}`;
}

export function fitsInline(source: string): boolean {
  return Buffer.byteLength(source) <= MAX_CODE_BYTES;
}

/** `summary` is HTML, so it must hold nothing from the repository. */
export function folded(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

/** A fold that belongs to the list item above it. */
export function foldedInItem(summary: string, body: string): string {
  return `${folded(summary, body).replace(/(?<=^|[\r\n])(?![\r\n])/g, "  ")}\n`;
}
