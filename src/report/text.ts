import picocolors from "picocolors";
import type { Severity } from "../diagnostic/violation.ts";
import type { ChecklistState, Finding, Problem, Report } from "../review/report.ts";
import { isOpen } from "../review/verdict.ts";
import { groupBy } from "../support/collections.ts";
import { itemsThatApply } from "./checklist-order.ts";
import { clip, counted, joined, printable, printableLines, qualifiedName, spotName } from "./plain.ts";
import { shownFindings } from "./shown.ts";
import { headlinePhrase, STATE_LABELS, SURFACE_LABELS, statsPhrase, stepsToShow, tally, verdict } from "./wording.ts";

export interface TextOptions {
  readonly color?: boolean;
  /** Findings below it are only counted. */
  readonly minSeverity?: Severity;
  /** One line of a file at the head, counted from 1. Without it, findings have no excerpt. */
  readonly sourceLine?: (path: string, line: number) => string | undefined;
}

type Colors = ReturnType<typeof picocolors.createColors>;
type Hue = "red" | "yellow" | "cyan" | "green" | "dim";

const SEVERITY_HUES: Readonly<Record<Severity, Hue>> = { error: "red", warning: "yellow", notice: "cyan" };
const CONCLUSION_HUES: Readonly<Record<Report["conclusion"], Hue>> = {
  failure: "red",
  neutral: "yellow",
  success: "green",
};
const STATE_HUES: Readonly<Record<ChecklistState, Hue>> = {
  failed: "red",
  confirm: "yellow",
  confirmed: "green",
  passed: "green",
  "not-applicable": "dim",
};
const MAX_LEADS = 5;
const EXCERPT_LENGTH = 160;
const STATE_WIDTH = STATE_LABELS.confirm.length;

/** The verdict comes last, because that is what a terminal still shows after a long report. */
export function renderText(report: Report, options: TextOptions = {}): string {
  const colors = picocolors.createColors(options.color ?? false);
  const open = report.findings.filter(isOpen);
  const shown = shownFindings(report, options.minSeverity);
  const listed = shown.filter(isOpen);
  const section = (title: string, lines: readonly string[]): string =>
    lines.length === 0 ? "" : [colors.bold(title), ...lines.map((line) => `  ${line}`)].join("\n");

  const parts = [
    section("Look first at", report.mode === "scan" ? leadLines(listed, colors) : []),
    ...listed.map((finding) => findingText(finding, options, colors)),
    section("Fixed", shown.filter((finding) => !isOpen(finding)).map(oneLine)),
    section("Accepted risks", acceptedLines(report)),
    section("Network surface", surfaceLines(report)),
    section("Checklist", checklistLines(report, colors)),
    section(
      "Config",
      problemLines(
        report.problems.filter(({ configEdit }) => configEdit),
        colors,
      ),
    ),
    section(
      "Problems",
      problemLines(
        report.problems.filter(({ configEdit }) => !configEdit),
        colors,
      ),
    ),
    section("Findings by rule", totalLines(open)),
    closing(report, open.slice(listed.length), colors),
  ];
  return `${joined(parts, "\n\n")}\n`;
}

/** The worst finding of each rule: findings of one rule mostly have one cause, or one fix. */
function leadLines(findings: readonly Finding[], colors: Colors): string[] {
  if (findings.length <= MAX_LEADS) return [];
  const byRule = [...groupBy(findings, ({ rule, severity }) => `${rule} ${severity}`).values()];
  return byRule.slice(0, MAX_LEADS).flatMap(([finding, ...others], index) => {
    const severity = colors[SEVERITY_HUES[finding.severity]](finding.severity);
    const more = others.length > 0 ? colors.dim(`, and ${others.length} more like it`) : "";
    return [
      `${index + 1}. ${severity} ${finding.rule} in ${colors.bold(printable(qualifiedName(finding)))}${more}`,
      `   ${colors.dim(printable(spotName(finding)))}`,
    ];
  });
}

function findingText(finding: Finding, { sourceLine }: TextOptions, colors: Colors): string {
  const severity = colors[SEVERITY_HUES[finding.severity]](`${finding.severity}:`);
  const place = printable(spotName(finding));
  const source = finding.line > 0 && sourceLine?.(finding.path, finding.line)?.trim();
  const lines = [
    `${colors.bold(`${place}: ${severity}`)} ${printable(finding.message)} ${colors.dim(`[${finding.rule}]`)}`,
    source && `  ${colors.dim(`${finding.line} |`)} ${printable(clip(source, EXCERPT_LENGTH))}`,
    ...stepsToShow(finding).map((step) => `  ${colors.dim(`${printable(spotName(step))}:`)} ${printable(step.note)}`),
    finding.advice && `  ${colors.green("fix:")} ${printable(finding.advice)}`,
    ...pasteLines(finding).map((line) => `       ${line}`),
  ];
  return joined(lines, "\n");
}

function pasteLines({ snippet, fix }: Finding): string[] {
  if (snippet !== undefined) return printableLines(snippet.text);
  if (fix === undefined) return [];
  const lines = printable(`${fix.path}:${fix.startLine}${fix.endLine > fix.startLine ? `-${fix.endLine}` : ""}`);
  return fix.replacement === "" ? [`Delete ${lines}.`] : [`Replace ${lines} with:`, ...printableLines(fix.replacement)];
}

function oneLine(finding: Finding): string {
  return printable(`${spotName(finding)}: ${qualifiedName(finding)} [${finding.rule}]`);
}

function acceptedLines(report: Report): string[] {
  return report.allowed
    .filter(({ isNewlyAllowed }) => isNewlyAllowed)
    .map((finding) => `${oneLine(finding)} ${printable(finding.reason)}`);
}

function surfaceLines(report: Report): string[] {
  return report.surface.map((entry) => {
    const subject = `${entry.change} ${SURFACE_LABELS[entry.kind]} ${qualifiedName(entry)}`;
    return printable(joined([subject, entry.detail], ": "));
  });
}

function checklistLines(report: Report, colors: Colors): string[] {
  return itemsThatApply(report).flatMap(({ state, title, notes }) => [
    `${colors[STATE_HUES[state]](STATE_LABELS[state].padEnd(STATE_WIDTH))}  ${printable(title)}`,
    ...notes.map((note) => `${" ".repeat(STATE_WIDTH)}  ${colors.dim(`- ${printable(note)}`)}`),
  ]);
}

function problemLines(problems: readonly Problem[], colors: Colors): string[] {
  return problems.map((problem) => {
    const text = printable(joined([problem.path && spotName(problem), problem.message], ": "));
    return problem.blocks ? `${text} ${colors.red("(blocks)")}` : text;
  });
}

function totalLines(findings: readonly Finding[]): string[] {
  // Findings come worst first, so the rules do too.
  const rules = [...new Set(findings.map(({ rule }) => rule))];
  const width = Math.max(...rules.map((rule) => rule.length));
  return rules.map((rule) => `${rule.padEnd(width)}  ${tally(findings.filter((finding) => finding.rule === rule))}`);
}

function closing(report: Report, unlisted: readonly Finding[], colors: Colors): string {
  const allowed = report.allowed.length > 0 && `${counted(report.allowed.length, "finding")} allowed by comments.`;
  const lowest = unlisted.at(-1)?.severity;
  const hint = lowest && `Not listed: ${tally(unlisted)}. Add \`--min-severity ${lowest}\` to see them.`;
  return [
    colors.dim(joined([statsPhrase(report), allowed, hint], " ")),
    `${colors.bold(colors[CONCLUSION_HUES[report.conclusion]](verdict(report)))} · ${headlinePhrase(report)}`,
  ].join("\n");
}
