import { print } from "../../facts/cpp/expressions.ts";
import { EVERYWHERE, isWithin, type Machines, NOWHERE } from "../../unreal/machines.ts";
import { testsIn } from "../flow/conditions.ts";
import type { Site } from "../flow/sites.ts";
import { machinesPassing } from "./guards.ts";
import { guardedTo, reachAt } from "./reach.ts";
import type { Route } from "./routes.ts";

/** Proof that a site runs on one side only. */
export interface Confinement {
  readonly machines: Machines;
  /** False when Blueprint or an unseen caller could also run it elsewhere. */
  readonly isCertain: boolean;
  readonly site: Site;
  /** The shortest proven way there. Absent when only the guards before the site show it. */
  readonly route: Route | undefined;
}

/** Present when the site's own guards, or every route that the code shows, keep it within `side`. */
export function confinementOf(site: Site, side: Machines): Confinement | undefined {
  const guarded = guardedTo(site);
  if ((guarded & side) === NOWHERE) return undefined;
  const reach = reachAt(site);
  const route = reach.provenRouteTo(side);
  if (isWithin(reach.possible, side) && (route || isWithin(guarded, side))) {
    return { machines: reach.possible, isCertain: true, site, route };
  }
  return isWithin(reach.proven, side) ? { machines: reach.proven, isCertain: false, site, route } : undefined;
}

/** The last test of the machine before the site, if there is one, and the machines that pass all of them. */
export function lastGuardBefore({ fn, conditions }: Site): { line: number; passing: Machines } | undefined {
  const passing = machinesPassing(fn, conditions);
  const guard = testsIn(conditions).findLast((test) => machinesPassing(fn, [test]) !== EVERYWHERE);
  return guard && passing !== EVERYWHERE ? { line: guard.expression.line, passing } : undefined;
}

/** An overlap is reported on every machine, whoever walked in. */
export function isOverlap({ start, steps }: Route): boolean {
  const delegates = steps.flatMap(({ entrance: { binding } }) => (binding?.delegate ? [print(binding.delegate)] : []));
  return [start.symbol, ...delegates].some((name) => name.endsWith("Overlap"));
}
