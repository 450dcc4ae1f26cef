import type { Fix, Severity } from "../diagnostic/violation.ts";
import type { Finding, Problem, Report } from "../review/report.ts";
import { isOpen } from "../review/verdict.ts";
import { defuse } from "./markdown/escape.ts";
import { encodePath, type Links } from "./markdown/links.ts";
import { lineOf, messageWithAdvice, printable, printableJson, qualifiedName, type Spot } from "./plain.ts";

export interface SarifOptions {
  /** This tool's version. */
  readonly version: string;
  /** The text of rules/ID/README.md. */
  readonly rulePage?: (rule: string) => string | undefined;
  readonly links?: Links;
}

type SarifObject = Readonly<Record<string, unknown>>;

const LEVELS: Readonly<Record<Severity, string>> = { error: "error", warning: "warning", notice: "note" };

/** Allowed findings are left out, not marked as suppressed, because GitHub would open alerts for them. */
export function renderSarif(report: Report, options: SarifOptions): string {
  const findings = report.findings.filter(isOpen);
  const rules = [...new Set(findings.map(({ rule }) => rule))].sort();
  const run = {
    tool: { driver: { name: "ue-authority", version: options.version, rules: rules.map((id) => rule(id, options)) } },
    invocations: [
      {
        executionSuccessful: !report.problems.some(({ blocks }) => blocks),
        toolExecutionNotifications: report.problems.map(notification),
      },
    ],
    results: findings.map((finding) => result(finding, rules.indexOf(finding.rule))),
  };
  const log = { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
  return printableJson(log);
}

function rule(id: string, { rulePage, links }: SarifOptions): SarifObject {
  const page = rulePage?.(id)?.replaceAll("\r\n", "\n");
  const summary = page?.split("\n\n")[1]?.replaceAll("\n", " ").trim() || id;
  return {
    id,
    shortDescription: { text: summary },
    fullDescription: { text: summary },
    help: { text: page ?? `Run: ue-authority explain ${id}`, markdown: page },
    helpUri: links?.rule?.(id),
  };
}

function result(finding: Finding, ruleIndex: number): SarifObject {
  const steps = finding.evidence.map((step) => ({ location: { ...location(step), message: message(step.note) } }));
  const symbol = { name: finding.symbol, fullyQualifiedName: qualifiedName(finding) };
  return {
    ruleId: finding.rule,
    ruleIndex,
    level: LEVELS[finding.severity],
    message: message(messageWithAdvice(finding)),
    locations: [{ ...location(finding), logicalLocations: [symbol] }],
    partialFingerprints: { "ueAuthority/v1": finding.fingerprint },
    codeFlows: steps.length > 0 ? [{ threadFlows: [{ locations: steps }] }] : undefined,
    fixes: finding.fix && [fix(finding.fix, finding.advice)],
  };
}

function fix({ path, startLine, endLine, replacement }: Fix, advice: string): SarifObject {
  const replacements = [{ deletedRegion: { startLine, endLine }, insertedContent: { text: replacement } }];
  return { description: message(advice), artifactChanges: [{ artifactLocation: artifact(path), replacements }] };
}

function notification(problem: Problem): SarifObject {
  return {
    level: problem.blocks ? "error" : "warning",
    message: message(problem.message),
    locations: problem.path === "" ? undefined : [location(problem)],
  };
}

function location(spot: Spot): SarifObject {
  const line = lineOf(spot);
  const region = line === undefined ? undefined : { startLine: line };
  return { physicalLocation: { artifactLocation: artifact(spot.path), region } };
}

function artifact(path: string): SarifObject {
  return { uri: encodePath(path), uriBaseId: "%SRCROOT%" };
}

/** Even a plain SARIF message reads `{0}` as a placeholder and `[text](target)` as a link. */
function message(text: string): SarifObject {
  return { text: defuse(printable(text)).replace(/[{}]/g, "$&$&").replaceAll("](", "] (") };
}
