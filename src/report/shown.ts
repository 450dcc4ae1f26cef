import { SEVERITY_RANK, type Severity } from "../diagnostic/violation.ts";
import type { Finding, Report } from "../review/report.ts";

/** The findings at or above a severity. One that fails the run is never left out. */
export function shownFindings({ findings, policy: { failOn } }: Report, minSeverity: Severity = "notice"): Finding[] {
  const least = Math.min(SEVERITY_RANK[minSeverity], SEVERITY_RANK[failOn === "never" ? "error" : failOn]);
  return findings.filter(({ severity }) => SEVERITY_RANK[severity] >= least);
}
