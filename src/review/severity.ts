import { RULE_GROUPS, type RuleId } from "./catalogue.ts";
import { CHECKLIST_ITEMS } from "./checklist/items.ts";
import type { Config } from "./config/config.ts";
import type { Severity } from "./report.ts";
import type { Violation } from "./rule.ts";

const BEHIND_CHECKLIST: ReadonlySet<RuleId> = new Set(CHECKLIST_ITEMS.flatMap(({ rules }) => rules));
const NEEDS_AN_ADVERSARY: ReadonlySet<RuleId> = new Set(
  RULE_GROUPS["Trusting the client"].filter((id) => id !== "cheat-in-shipping"),
);

/** The config's own setting for the rule comes first, then its preset, then the rule's grade. */
export function configuredSeverity(rule: RuleId, violation: Violation, config: Config): Severity {
  const setting = config.rules[rule];
  if (setting !== undefined && setting !== "off") return setting;
  if (config.preset === "strict" && BEHIND_CHECKLIST.has(rule) && !violation.staysNotice) return "error";
  return config.preset === "coop" && NEEDS_AN_ADVERSARY.has(rule) ? "notice" : violation.severity;
}
