import type { Violation } from "../../src/diagnostic/violation.ts";
import { print } from "../../src/facts/cpp/expressions.ts";
import { callsNamed, conditionOf, type FunctionInfo, machinesPassing, reachAt } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { CLIENTS, isWithin, LISTEN_HOST } from "../../src/unreal/machines.ts";
import { routeEvidence } from "../shared/evidence.ts";
import { IF_DEDICATED } from "../shared/writes/wording.ts";

/** Despite its name a listen server calls it too, to smooth the movement of remote players. */
const ALSO_ON_HOST = "GetPredictionData_Client";

/** An assertion that only a client passes, where a listen host comes. */
export function clientOnlyAssertion(fn: FunctionInfo): Violation | undefined {
  for (const site of callsNamed(fn, "check", "checkf", "verify", "verifyf")) {
    const [asserted] = site.expression.arguments;
    if (!asserted || !isWithin(machinesPassing(fn, [conditionOf(asserted, true)]), CLIENTS)) continue;
    const reach = reachAt(site);
    // A caller may keep the host out by state of its own, which an entry point cannot.
    const route = reach.routes.find(
      ({ isProven, machines, start }) => isProven && machines & LISTEN_HOST && start === fn,
    );
    const isSmoothing = fn.name === ALSO_ON_HOST && reach.possible & LISTEN_HOST;
    if (!route && !isSmoothing) continue;
    return {
      severity: "warning",
      at: site,
      about: "assertion",
      message:
        `${code(fn.symbol)} asserts ${code(print(asserted))}, but a listen host runs it too` +
        `${isSmoothing ? ", to smooth the movement of remote players" : ""}. The host crashes in any build that has assertions.`,
      advice: `Remove the assertion, or make it a test that returns. ${IF_DEDICATED}`,
      evidence: route && routeEvidence(route),
    };
  }
  return undefined;
}
