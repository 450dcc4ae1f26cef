import type { Rule } from "../diagnostic/rule.ts";
import type { Violation } from "../diagnostic/violation.ts";
import { editorOnlyUnitOf, isInSinglePlayerGame, type Project } from "../model/index.ts";
import { code } from "../support/prose.ts";

/** In code that no remote player ever meets, a finding is a notice that says so. A team's own rules keep their grade. */
export function byStakes(violation: Violation, rule: Rule, project: Project): Violation {
  if (violation.severity === "notice" || rule.group === "House rules") return violation;
  const at = { project, path: violation.at.path };
  const unit = editorOnlyUnitOf(at);
  if (unit === undefined && (rule.reportsUnreadCode || !isInSinglePlayerGame(at))) return violation;
  const why =
    unit === undefined ? "none of this game's own C++ is networked" : `${code(unit)} is built for the editor alone`;
  return { ...violation, severity: "notice", staysNotice: true, message: `${violation.message} For now, ${why}.` };
}
