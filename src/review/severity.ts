import type { Rule } from "../diagnostic/rule.ts";
import type { Severity, Violation } from "../diagnostic/violation.ts";
import { select } from "../source/selection.ts";
import { memoize } from "../support/memoize.ts";
import type { Config, Override, RuleSetting } from "./config/config.ts";

/** `paths` are read as `ignore` is. */
export function pathsMatcher(paths: readonly string[]): (path: string) => boolean {
  return select({ ignore: paths, table: "" }).isIgnored;
}

const matcherOf = memoize(({ paths }: Override) => pathsMatcher(paths));

/** What the config says of a rule in one file: the last override that speaks of both, or else `rules`. */
export function settingAt({ rules, overrides }: Config, id: string, path: string): RuleSetting | undefined {
  const override = overrides.findLast((candidate) => Object.hasOwn(candidate.rules, id) && matcherOf(candidate)(path));
  const settings = override?.rules ?? rules;
  return Object.hasOwn(settings, id) ? settings[id] : undefined;
}

export function isOnAnywhere({ rules, overrides }: Config, id: string): boolean {
  return rules[id] !== "off" || overrides.some((override) => (override.rules[id] ?? "off") !== "off");
}

/** The config's own setting for the rule comes first, then its preset, then the rule's grade. */
export function configuredSeverity(rule: Rule, violation: Violation, config: Config): Severity | "off" {
  const setting = settingAt(config, rule.id, violation.at.path);
  if (setting !== undefined) return setting;
  if (config.preset === "strict" && rule.checklist && !violation.staysNotice) return "error";
  return config.preset === "coop" && rule.needsAdversary ? "notice" : violation.severity;
}
