import { SEVERITY_RANK } from "../diagnostic/violation.ts";
import type { Project } from "../model/index.ts";
import { compareText } from "../support/collections.ts";
import type { Config } from "./config/config.ts";
import type { AllowedFinding, Finding, Policy } from "./report.ts";
import type { Detection } from "./run-rules.ts";

export function isAllowed({ allowedBy }: Detection): boolean {
  return allowedBy.length > 0;
}

export function withStatus(detections: readonly Detection[], status: Finding["status"]): Finding[] {
  return detections.map(({ finding }) => ({ ...finding, status }));
}

export function asAllowed({ finding, allowedBy }: Detection, isNewlyAllowed: boolean): AllowedFinding {
  return {
    ...finding,
    status: isNewlyAllowed ? "new" : "existing",
    reason: allowedBy[0]?.reason ?? "",
    isNewlyAllowed,
  };
}

export function policyOf({ failOn, checklistEnabled, checklistRequired, allowNeedsApproval }: Config): Policy {
  return { failOn, checklistEnabled, checklistRequired, allowNeedsApproval };
}

export function worstFirst<Kind extends Finding>(findings: readonly Kind[]): Kind[] {
  return findings.toSorted(
    (left, right) =>
      SEVERITY_RANK[right.severity] - SEVERITY_RANK[left.severity] ||
      compareText(left.path, right.path) ||
      left.line - right.line ||
      compareText(left.rule, right.rule) ||
      compareText(left.fingerprint, right.fingerprint),
  );
}

/** The paths of which some part went through the parser in this run, for want of a kept parse. */
export function countParsed(projects: readonly Project[]): number {
  const parsed = projects.flatMap(({ files, facts }) => files.filter(({ source }) => facts.parsedIds.has(source.id)));
  return new Set(parsed.map(({ path }) => path)).size;
}
