import type { Rule } from "../../diagnostic/rule.ts";
import { SEVERITY_RANK, type Violation } from "../../diagnostic/violation.ts";
import type { FunctionInfo } from "../../model/index.ts";
import { uniqueBy } from "../../support/collections.ts";
import { code } from "../../support/prose.ts";
import type { HouseRule } from "../config/config.ts";
import { type Breach, breachesOf } from "./breaches.ts";
import { violationsIn } from "./in-blueprint.ts";
import { type RuledUse, usesIn, wordsOfTargets } from "./uses.ts";

/** A rule that the config declares, as the engine runs any other. */
export function ruleOf(declared: HouseRule): Rule {
  const check = (fn: FunctionInfo): Violation[] => {
    const violations = usesIn(fn, declared).flatMap((use) =>
      breachesOf(use, declared).map((breach) => violationOf(declared, use, breach)),
    );
    return uniqueBy(violations, ({ at, about }) => `${at.line} ${about}`);
  };
  return {
    id: declared.id,
    group: "House rules",
    function: { mentioning: (project) => wordsOfTargets(project, declared), check },
    blueprint: (blueprint) => violationsIn(blueprint, declared),
  };
}

function violationOf(
  { severity, message, advice }: HouseRule,
  { site, target, verb }: RuledUse,
  breach: Breach,
): Violation {
  const deed = `${code(site.fn.symbol)} ${verb} ${code(target)}`;
  return {
    severity: SEVERITY_RANK[breach.atMost] < SEVERITY_RANK[severity] ? breach.atMost : severity,
    at: site,
    message: `${message ? `${message} ` : ""}${deed}${breach.how}.`,
    advice: advice ?? breach.advice,
    about: `${breach.demand} ${target}`,
    facets: breach.facets,
    evidence: [...breach.evidence, { path: site.path, line: site.line, note: deed }],
  };
}
