import type { FunctionInfo } from "../../src/model/function-info.ts";
import {
  controllerFetchesIn,
  isBehindLocalFlag,
  type Wait,
  waitsForController,
} from "../../src/model/placement/controllers.ts";
import { uncheckedUsesOf } from "../../src/model/placement/pointers.ts";
import { routeEvidence } from "../../src/model/reach/chains.ts";
import { guardedTo, reachAt } from "../../src/model/reach/reach.ts";
import type { Site } from "../../src/model/sites.ts";
import type { Rule, Violation } from "../../src/review/rule.ts";
import { code } from "../../src/support/prose.ts";
import { OTHER_CLIENT } from "../../src/unreal/machines.ts";
import { CONTROLLER_GETTERS } from "../../src/unreal/players.ts";

export const controllerAssumed: Rule = {
  id: "controller-assumed",
  function: { mentioning: [...CONTROLLER_GETTERS.keys()], check },
};

function check(fn: FunctionInfo): Violation[] {
  const crashes = controllerFetchesIn(fn, (fetch) => uncheckedUsesOf(fetch).length > 0)
    .flatMap(uncheckedUsesOf)
    .flatMap(crash);
  return [...crashes.slice(0, 1), ...waitsForController(fn).slice(0, 1).map(stall)];
}

function crash(use: Site): Violation[] {
  const route = guardedTo(use) & OTHER_CLIENT ? reachAt(use).provenRouteTo(OTHER_CLIENT) : undefined;
  if (!route) return [];
  const isOpen = [use, ...route.steps.map(({ entrance }) => entrance.site)].every((site) => !isBehindLocalFlag(site));
  return [
    {
      severity: isOpen ? "warning" : "notice",
      at: use,
      about: "dereference",
      message: `${code(use.fn.symbol)} uses a controller with no null test, and ${isOpen ? "runs" : "may run"} on other players' machines. They have no controller for this actor, so they crash here.`,
      advice:
        "Test the controller for null first. For what every machine needs, use replicated data, such as the pawn's `GetBaseAimRotation()` or its player state.",
      evidence: routeEvidence(route),
    },
  ];
}

function stall({ site, evidence }: Wait): Violation {
  return {
    severity: "warning",
    at: site,
    about: "wait",
    message: `${code(site.fn.symbol)} waits for a controller, which a simulated proxy never gets. On other players' machines the set-up behind it never finishes.`,
    advice: "Wait for the controller only where the pawn's `GetLocalRole()` is not `ROLE_SimulatedProxy`.",
    evidence,
  };
}
