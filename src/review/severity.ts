import type { Rule } from "../diagnostic/rule.ts";
import type { Severity, Violation } from "../diagnostic/violation.ts";
import type { Config } from "./config/config.ts";

/** The config's own setting for the rule comes first, then its preset, then the rule's grade. */
export function configuredSeverity(rule: Rule, violation: Violation, config: Config): Severity {
  const setting = config.rules[rule.id];
  if (setting !== undefined && setting !== "off") return setting;
  if (config.preset === "strict" && rule.checklist && !violation.staysNotice) return "error";
  return config.preset === "coop" && rule.needsAdversary ? "notice" : violation.severity;
}
