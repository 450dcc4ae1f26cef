import type { Severity } from "../diagnostic/violation.ts";
import { type HeadlineCounts, headlineCounts } from "../review/headline.ts";
import type { Blocker, ChecklistState, Finding, Report, SurfaceChange } from "../review/report.ts";
import { blockingFindings, isOpen, loosensConfig } from "../review/verdict.ts";
import { counted, joined } from "./plain.ts";

export const SEVERITIES: readonly Severity[] = ["error", "warning", "notice"];

export const STATE_LABELS: Readonly<Record<ChecklistState, string>> = {
  failed: "failed",
  confirm: "to confirm",
  confirmed: "confirmed",
  passed: "passed",
  "not-applicable": "not applicable",
};

export const SURFACE_LABELS: Readonly<Record<SurfaceChange["kind"], string>> = {
  "server-rpc": "Server RPC",
  "client-rpc": "Client RPC",
  "multicast-rpc": "multicast RPC",
  "replicated-property": "replicated property",
  "replication-setting": "replication setting",
  guard: "guard in",
  "allow-comment": "allow comment on",
};

/** The three counts as a phrase: "2 new unvalidated RPCs (1 blocks), 0 multicast-for-state, 2 missing removals". */
export function headlinePhrase(report: Report): string {
  const counts = headlineCounts(report);
  const rpcs = counted(counts.unvalidatedRpcs, report.mode === "review" ? "new unvalidated RPC" : "unvalidated RPC");
  return [
    rpcs + blockingShare(counts),
    `${counts.multicastForState} multicast-for-state`,
    counted(counts.missingRemovals, "missing removal"),
  ].join(", ");
}

/** To follow the number of unvalidated RPCs: " (2 block)". */
export function blockingShare({ unvalidatedRpcs, blockingRpcs }: HeadlineCounts): string {
  if (unvalidatedRpcs === 0) return "";
  return ` (${blockingRpcs === 0 ? "none blocks" : counted(blockingRpcs, "blocks", "block")})`;
}

/** "2 errors, 1 notice"; empty when there are no findings. */
export function tally(findings: readonly Finding[]): string {
  const parts = SEVERITIES.map((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 && counted(count, severity);
  });
  return joined(parts, ", ");
}

/** The conclusion and its cause, in a few words that hold nothing from the repository. */
export function verdict(report: Report): string {
  return loosensConfig(report) ? `${outcome(report)}; loosens the config` : outcome(report);
}

function outcome(report: Report): string {
  if (report.conclusion === "failure") {
    const causes = report.blockers.map((blocker) => blockerPhrase(blocker, report));
    return joined([report.mode === "review" ? "Blocked" : "Failed", joined(causes, ", ")], ": ");
  }
  const open = tally(report.findings.filter(isOpen));
  if (report.problems.some(({ isUnreviewed }) => isUnreviewed)) return joined(["Reviewed in part", open], ": ");
  return open === "" ? "Passed" : `Passed with ${open}`;
}

function blockerPhrase({ kind, count }: Blocker, report: Report): string {
  switch (kind) {
    case "findings":
      return tally(blockingFindings(report));
    case "incomplete-review":
      return `${report.mode} incomplete`;
    case "unticked-checklist":
      return `${counted(count, "checklist item")} to confirm`;
    case "unapproved-allow":
      return `${counted(count, "accepted risk")} awaiting approval`;
  }
}

export function statsPhrase({ stats }: Report): string {
  const partly = stats.filesWithParseErrors > 0 ? `, ${stats.filesWithParseErrors} of them only in part` : "";
  const blueprints = stats.blueprintsRead ? ` Read ${counted(stats.blueprintsRead, "Blueprint")}.` : "";
  return `Parsed ${stats.filesParsed} of ${counted(stats.filesIndexed, "C++ file")}${partly}.${blueprints}`;
}

/** A chain of one step that repeats the message, on the finding's own line, tells a reader nothing. */
export function stepsToShow({ evidence, message, path, line }: Finding): Finding["evidence"] {
  const [step, ...rest] = evidence;
  const isEcho = rest.length === 0 && step?.path === path && step.line === line && message.includes(step.note);
  return isEcho ? [] : evidence;
}
