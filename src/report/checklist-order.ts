import type { ChecklistItem, ChecklistState, Report } from "../review/report.ts";

/** What needs a person comes first. A tick must not move its box, so both of a box's states rank the same. */
const ORDER: Readonly<Record<ChecklistState, number>> = {
  failed: 0,
  confirm: 1,
  confirmed: 1,
  passed: 2,
  "not-applicable": 3,
};

export function itemsThatApply(report: Report): ChecklistItem[] {
  if (!report.policy.checklistEnabled) return [];
  return report.checklist
    .filter(({ state }) => state !== "not-applicable")
    .sort((one, other) => ORDER[one.state] - ORDER[other.state]);
}
