import type { Rule } from "../../diagnostic/rule.ts";
import type { Violation } from "../../diagnostic/violation.ts";
import { type Blueprint, Blueprints, type Project } from "../../model/index.ts";
import { digest } from "../../support/digest.ts";
import { messageOf } from "../../support/errors.ts";
import { code } from "../../support/prose.ts";
import type { Finding, Problem } from "../report.ts";
import type { RunOptions } from "../run-rules.ts";
import { configuredSeverity } from "../severity.ts";
import type { Assets } from "./load.ts";

export interface GraphFinding {
  readonly finding: Finding;
  /** The same for one mistake on both sides of a change, even when the Blueprint is renamed. */
  readonly key: string;
  readonly facets: readonly string[];
}

export interface GraphRun {
  readonly found: readonly GraphFinding[];
  readonly problems: readonly Problem[];
}

/** Posted comments store fingerprints, so a change to their recipe needs a new version and a migration. */
const FINGERPRINT_VERSION = "blueprint 1";

export function blueprintsOf(project: Project, assets: Assets, isScan: boolean): Blueprints {
  const read = [...assets].flatMap(([path, it]) => (it.kind === "blueprint" ? { path, facts: it.blueprint } : []));
  return new Blueprints(project, read, isScan);
}

/** A rule that fails on a graph is named, and blocks nothing, like an asset that cannot be read. */
export function runOnBlueprint(blueprint: Blueprint | undefined, { rules, config }: RunOptions): GraphRun {
  const [found, problems]: [GraphFinding[], Problem[]] = [[], []];
  if (!blueprint) return { found, problems };
  for (const rule of rules) {
    try {
      for (const violation of rule.blueprint?.(blueprint) ?? []) {
        const severity = configuredSeverity(rule, violation, config);
        if (severity !== "off") found.push(identify(rule, blueprint, { ...violation, severity }));
      }
    } catch (error) {
      const message = `The rule ${code(rule.id)} failed on this Blueprint: ${code(messageOf(error))}.`;
      problems.push({ path: blueprint.path, message, blocks: false });
    }
  }
  return { found, problems };
}

function identify({ id, countsAs }: Rule, { name, path }: Blueprint, violation: Violation): GraphFinding {
  const { severity, message, advice, symbol, about = "", evidence = [], facets = [] } = violation;
  const key = digest(id, symbol ?? "", about);
  const finding: Finding = {
    rule: id,
    severity,
    status: "existing",
    path,
    line: 0,
    class: name,
    symbol: symbol ?? name,
    message,
    advice,
    // Assets in two folders may share a name.
    fingerprint: digest(FINGERPRINT_VERSION, path, key),
    shape: symbol === undefined ? "" : key,
    countsAs: countsAs && [countsAs],
    evidence: evidence.map(({ path, line, note }) => ({ path, line, note })),
  };
  return { finding, key, facets };
}
