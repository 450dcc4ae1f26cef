import { SEVERITY_RANK, type Severity } from "../diagnostic/violation.ts";
import type { Blocker, ChecklistState, Finding, Report, SurfaceChange } from "../review/report.ts";
import { isOpen } from "../review/verdict.ts";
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
  guard: "guard in",
  "allow-comment": "allow comment on",
};

export interface HeadlineCounts {
  readonly unvalidatedRpcs: number;
  readonly multicastForState: number;
  readonly missingRemovals: number;
}

export function headlineCounts(report: Report): HeadlineCounts {
  const open = report.findings.filter(isOpen);
  const count = (...rules: string[]): number => open.filter(({ rule }) => rules.some((id) => id === rule)).length;
  return {
    unvalidatedRpcs: count("server-rpc-unvalidated", "validate-always-true"),
    multicastForState: count("multicast-for-state"),
    missingRemovals: count("missing-removal"),
  };
}

/** The three counts as a phrase: "1 new unvalidated RPC, 0 multicast-for-state, 2 missing removals". */
export function headlinePhrase(report: Report): string {
  const counts = headlineCounts(report);
  return [
    counted(counts.unvalidatedRpcs, report.mode === "review" ? "new unvalidated RPC" : "unvalidated RPC"),
    `${counts.multicastForState} multicast-for-state`,
    counted(counts.missingRemovals, "missing removal"),
  ].join(", ");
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
  if (report.conclusion === "failure") {
    const causes = report.blockers.map((blocker) => blockerPhrase(blocker, report));
    return joined([report.mode === "review" ? "Blocked" : "Failed", joined(causes, ", ")], ": ");
  }
  const open = tally(report.findings.filter(isOpen));
  return open === "" ? "Passed" : `Passed with ${open}`;
}

function blockerPhrase({ kind, count }: Blocker, report: Report): string {
  switch (kind) {
    case "findings": {
      const { failOn } = report.policy;
      const least = failOn === "never" ? Number.POSITIVE_INFINITY : SEVERITY_RANK[failOn];
      return tally(report.findings.filter((finding) => isOpen(finding) && SEVERITY_RANK[finding.severity] >= least));
    }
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
  return `Parsed ${stats.filesParsed} of ${counted(stats.filesIndexed, "C++ file")}${partly}.`;
}

/** A chain of one step that repeats the message, on the finding's own line, tells a reader nothing. */
export function stepsToShow({ evidence, message, path, line }: Finding): Finding["evidence"] {
  const [step, ...rest] = evidence;
  const isEcho = rest.length === 0 && step?.path === path && step.line === line && message.includes(step.note);
  return isEcho ? [] : evidence;
}
