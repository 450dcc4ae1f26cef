import { SEVERITY_RANK } from "../diagnostic/violation.ts";
import type { Blocker, ChecklistItem, Finding, Report } from "./report.ts";

/** What people did on the pull request, which the code cannot show. */
export interface Signoffs {
  /** Ids of the checklist items whose tick still holds. Absent where there is no checklist to tick. */
  readonly ticked?: ReadonlySet<string>;
  /** Someone other than the author, with write access, approved this head. */
  readonly approved: boolean;
}

export type Unjudged = Omit<Report, "conclusion" | "blockers">;

export function isOpen(finding: Finding): boolean {
  return finding.status !== "fixed";
}

export function blockingFindings({ findings, policy: { failOn } }: Unjudged): Finding[] {
  const least = failOn === "never" ? Number.POSITIVE_INFINITY : SEVERITY_RANK[failOn];
  return findings.filter((finding) => isOpen(finding) && SEVERITY_RANK[finding.severity] >= least);
}

export function loosensConfig({ problems }: Unjudged): boolean {
  return problems.some(({ configEdit }) => configEdit === "loosens");
}

export function allowsAwaitingApproval(report: Unjudged): number {
  if (!report.policy.allowNeedsApproval) return 0;
  return report.allowed.filter((finding) => finding.isNewlyAllowed && finding.severity === "error").length;
}

/** Concludes a report. Without `signoffs` there is no pull request to tick or approve, so neither can block. */
export function judge(report: Unjudged, signoffs?: Signoffs): Report {
  const { checklistEnabled, checklistRequired } = report.policy;
  const checklist = report.checklist.map((item) => withTick(item, signoffs?.ticked?.has(item.id) ?? false));
  const open = report.findings.filter(isOpen);
  const blocking = blockingFindings(report);
  const needsTicks = signoffs?.ticked !== undefined && checklistEnabled && checklistRequired;

  const candidates: Blocker[] = [
    { kind: "incomplete-review", count: report.problems.filter((problem) => problem.blocks).length },
    { kind: "findings", count: blocking.length },
    { kind: "unticked-checklist", count: needsTicks ? checklist.filter(({ state }) => state === "confirm").length : 0 },
    { kind: "unapproved-allow", count: signoffs && !signoffs.approved ? allowsAwaitingApproval(report) : 0 },
  ];
  const blockers = candidates.filter(({ count }) => count > 0);
  const isLoud =
    open.some(({ severity }) => severity !== "notice") ||
    report.problems.some(({ isUnreviewed }) => isUnreviewed) ||
    loosensConfig(report);
  return {
    ...report,
    checklist,
    blockers,
    conclusion: blockers.length > 0 ? "failure" : isLoud ? "neutral" : "success",
  };
}

function withTick(item: ChecklistItem, isTicked: boolean): ChecklistItem {
  if (item.state !== "confirm" && item.state !== "confirmed") return item;
  return { ...item, state: isTicked ? "confirmed" : "confirm" };
}
