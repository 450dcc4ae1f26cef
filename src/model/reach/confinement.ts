import type { Evidence } from "../../diagnostic/violation.ts";
import { print } from "../../facts/cpp/expressions.ts";
import { code } from "../../support/prose.ts";
import { describeMachines, EVERYWHERE, isWithin, type Machines, NOWHERE } from "../../unreal/machines.ts";
import { testsIn } from "../flow/conditions.ts";
import type { Site } from "../flow/sites.ts";
import { routeEvidence } from "./chains.ts";
import type { OriginKind } from "./entrances.ts";
import { machinesPassing } from "./guards.ts";
import { guardedTo, type Route, reachAt } from "./reach.ts";

/** Proof that a site runs on one side only. */
export interface Confinement {
  readonly machines: Machines;
  /** False when Blueprint or an unseen caller could also run it elsewhere. */
  readonly isCertain: boolean;
  /** What starts the route that `evidence` shows. */
  readonly origin: OriginKind | undefined;
  readonly evidence: readonly Evidence[];
}

/** Present when the site's own guards, or every route that the code shows, keep it within `side`. */
export function confinementOf(site: Site, side: Machines): Confinement | undefined {
  const guarded = guardedTo(site);
  if ((guarded & side) === NOWHERE) return undefined;
  const reach = reachAt(site);
  const route = reach.provenRouteTo(side);
  const origin = route?.origin.kind;
  const evidence = [...(route ? routeEvidence(route) : []), ...guardEvidence(site)];
  if (isWithin(reach.possible, side) && (route || isWithin(guarded, side))) {
    return { machines: reach.possible, isCertain: true, origin, evidence };
  }
  return isWithin(reach.proven, side) ? { machines: reach.proven, isCertain: false, origin, evidence } : undefined;
}

/** The last test of the machine before the site, if there is one. */
export function guardEvidence({ fn, conditions, path }: Site): Evidence[] {
  const passing = machinesPassing(fn, conditions);
  const guard = testsIn(conditions).findLast((test) => machinesPassing(fn, [test]) !== EVERYWHERE);
  const note = `Past this test, ${code(fn.symbol)} runs only on ${describeMachines(passing)}`;
  return guard && passing !== EVERYWHERE ? [{ path, line: guard.expression.line, note }] : [];
}

/** An overlap is reported on every machine, whoever walked in. */
export function isOverlap({ start, steps }: Route): boolean {
  const delegates = steps.flatMap(({ entrance: { binding } }) => (binding?.delegate ? [print(binding.delegate)] : []));
  return [start.symbol, ...delegates].some((name) => name.endsWith("Overlap"));
}
