import { unique } from "../support/collections.ts";
import { code, list } from "../support/prose.ts";
import type { Acceptance, AllowedFinding, ChecklistItem, Finding, Report } from "./report.ts";
import { judge } from "./verdict.ts";

/** Allows findings that people accepted on the pull request, as an allow comment in the change would have. */
export function acceptFindings(report: Report, acceptances: ReadonlyMap<Finding, Acceptance>): Report {
  if (acceptances.size === 0) return report;
  const accepted = report.findings.flatMap((finding): AllowedFinding[] => {
    const reply = acceptances.get(finding);
    return reply ? [{ ...finding, reason: reply.reason, isNewlyAllowed: true, reply }] : [];
  });
  return judge({
    ...report,
    findings: report.findings.filter((finding) => !acceptances.has(finding)),
    allowed: [...accepted, ...report.allowed],
    checklist: report.checklist.map((item) => withoutFindings(item, accepted)),
  });
}

/** An item that only accepted findings failed has not passed: it becomes a box to tick. */
function withoutFindings(item: ChecklistItem, accepted: readonly Finding[]): ChecklistItem {
  const behind = accepted.filter(({ fingerprint }) => item.findings.includes(fingerprint));
  if (behind.length === 0) return item;
  const findings = item.findings.filter((fingerprint) => !behind.some((it) => it.fingerprint === fingerprint));
  if (item.state === "failed" && findings.length > 0) return { ...item, findings };
  const note = `A finding on ${list(unique(behind.map(({ symbol }) => code(symbol))))} is accepted by reply.`;
  return { ...item, state: "confirm", findings, notes: [...item.notes, note] };
}
