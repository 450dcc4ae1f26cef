import { memoize } from "../../support/memoize.ts";
import { CLIENTS, EVERYWHERE, isWithin, LOCAL_PLAYER, type Machines, NOWHERE, SERVER } from "../../unreal/machines.ts";
import { type Binding, firingsOf } from "../calls/bindings.ts";
import { guarantees, type Test } from "../flow/conditions.ts";
import { isKind, type Site } from "../flow/sites.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";
import { propertyOf } from "../symbols/types.ts";
import { dependsOnArguments, machinesGivenArguments } from "./arguments.ts";
import { type Entrance, engineFiring, type Origin, waysInto } from "./entrances.ts";
import { flagRaisedIn, isRaisedOnlyByServer } from "./flags.ts";
import { homeOf } from "./homes.ts";
import { lambdaBindingsAround, machinesReaching } from "./lambdas.ts";

/** One hop of a route: `entrance`, in the function before, leads into `fn`. */
export interface Step {
  readonly entrance: Entrance;
  readonly fn: FunctionInfo;
}

/** One way in which a function comes to run. */
export interface Route {
  readonly origin: Origin;
  /** The function that the origin starts. */
  readonly start: FunctionInfo;
  /** From `start` down to the function asked about; empty when that is `start`. */
  readonly steps: readonly Step[];
  /** Those of the origin's machines that pass every guard on the way. Never empty. */
  readonly machines: Machines;
  readonly isProven: boolean;
}

/** Where code runs, with the routes that show it, shortest first. */
export class Reach {
  /** The code shows that it runs on each of these. */
  readonly proven: Machines = NOWHERE;
  /** Those, and the machines on which Blueprint or an unseen caller could run it. */
  readonly possible: Machines = NOWHERE;

  constructor(readonly routes: readonly Route[]) {
    for (const { machines, isProven } of routes) {
      this.possible |= machines;
      if (isProven) this.proven |= machines;
    }
  }

  /** Whether it can run, and only on these machines. */
  isOnly(machines: Machines): boolean {
    return isWithin(this.possible, machines);
  }

  /** The shortest proven route onto any of these machines. */
  provenRouteTo(machines: Machines): Route | undefined {
    return this.routes.find((route) => route.isProven && (route.machines & machines) !== NOWHERE);
  }

  limitedTo(machines: Machines): Reach {
    return new Reach(
      this.routes.flatMap((route) =>
        route.machines & machines ? [{ ...route, machines: route.machines & machines }] : [],
      ),
    );
  }
}

/** Where a function is entered. */
export const reachOf: (fn: FunctionInfo) => Reach = memoize((fn: FunctionInfo) => search(fn, undefined, THOROUGH));

/** Where one expression runs: where its function is entered, less what the guards before it turn away. */
export const reachAt: (site: Site) => Reach = memoize((site: Site) =>
  site.lambda || dependsOnArguments(site)
    ? search(site.fn, site, THOROUGH)
    : reachOf(site.fn).limitedTo(passageTo(site, reachOf(site.fn).possible, THOROUGH).possible),
);

/** The machines that the function's own guards, and its class, let as far as the site. It looks at no caller. */
export function guardedTo(site: Site): Machines {
  return machinesReaching(site) & homeOf(site.fn);
}

/** The machines on which taking a way does, and may, run the code at its end. */
interface Passage {
  readonly proven: Machines;
  readonly possible: Machines;
}

/** The questions that take a search of their own. Those searches are `SHALLOW`, so none waits on one in progress. */
interface Depth {
  passageOfDelegate(delegate: Property): Passage;
  isServerFlag(flag: Property): boolean;
}

const OPEN: Passage = { proven: EVERYWHERE, possible: EVERYWHERE };
const UNKNOWN: Passage = { proven: NOWHERE, possible: EVERYWHERE };

const SHALLOW: Depth = { passageOfDelegate: () => UNKNOWN, isServerFlag: () => false };
const shallowReachAt = memoize((site: Site) => search(site.fn, site, SHALLOW));

const THOROUGH: Depth = {
  passageOfDelegate: memoize((delegate: Property): Passage => {
    const firings = firingsOf(delegate).map(shallowReachAt);
    const isFiredUnseen = firings.length === 0 || delegate.hasSpecifier("BlueprintCallable");
    return {
      proven: firings.reduce((machines, reach) => machines | reach.proven, NOWHERE),
      possible: firings.reduce((machines, reach) => machines | reach.possible, isFiredUnseen ? EVERYWHERE : NOWHERE),
    };
  }),
  isServerFlag: memoize((flag: Property) => isRaisedOnlyByServer(flag, (site) => shallowReachAt(site).possible)),
};

/** A bound function runs where it was bound and its delegate also fires. */
function passageThrough(binding: Binding | undefined, depth: Depth): Passage {
  if (!binding || binding.kind === "timer") return OPEN;
  if (binding.kind === "input") return { proven: LOCAL_PLAYER, possible: LOCAL_PLAYER };
  const fired = engineFiring(binding);
  const delegate = binding.delegate && propertyOf(binding.site.fn, binding.delegate);
  if (delegate) return depth.passageOfDelegate(delegate);
  return fired === undefined ? UNKNOWN : { proven: fired, possible: fired };
}

/** Which of the machines that enter a function get as far as a site in it. */
function passageTo(site: Site, entering: Machines, depth: Depth): Passage {
  let machines = entering & machinesReaching(site);
  const needsServerFlag = (test: Test): boolean => {
    const flag = flagRaisedIn(site.fn, test);
    return flag !== undefined && depth.isServerFlag(flag);
  };
  if (machines & CLIENTS && guarantees(site.conditions, needsServerFlag)) machines &= SERVER;
  return lambdaBindingsAround(site)
    .map((binding) => passageThrough(binding, depth))
    .reduce(both, { proven: machines, possible: machines });
}

function both(first: Passage, second: Passage): Passage {
  return { proven: first.proven & second.proven, possible: first.possible & second.possible };
}

interface Visit {
  readonly fn: FunctionInfo;
  /** The place in `fn` that is to be reached, when `fn`'s arguments have a say in that. */
  readonly goal: Site | undefined;
  readonly steps: readonly Step[];
  readonly machines: Machines;
  readonly isProven: boolean;
}

/** Breadth-first up the callers. A function is visited again only for machines not yet seen there, so cycles end. */
function search(target: FunctionInfo, targetSite: Site | undefined, depth: Depth): Reach {
  const routes: Route[] = [];
  const seen = { proven: new Map<FunctionInfo | Site, Machines>(), possible: new Map<FunctionInfo | Site, Machines>() };
  const queue: Visit[] = [];
  const visit = (next: Visit): void => {
    const key = next.goal ?? next.fn;
    const machines = next.machines & homeOf(next.fn);
    const known = next.isProven ? seen.proven : seen.possible;
    const covered = (known.get(key) ?? NOWHERE) | (seen.proven.get(key) ?? NOWHERE);
    if ((machines & ~covered) === NOWHERE) return;
    known.set(key, covered | machines);
    queue.push({ ...next, machines });
  };
  const enter = (fn: FunctionInfo, site: Site | undefined, steps: readonly Step[], passage: Passage): void => {
    const goal = site && dependsOnArguments(site) ? site : undefined;
    visit({ fn, goal, steps, machines: passage.proven, isProven: true });
    visit({ fn, goal, steps, machines: passage.possible, isProven: false });
  };

  enter(target, targetSite, [], targetSite ? passageTo(targetSite, EVERYWHERE, depth) : OPEN);
  for (const { fn, goal, steps, machines, isProven } of queue) {
    const { origins, entrances } = waysInto(fn);
    for (const origin of origins) {
      const passed = origin.machines & machines;
      if (passed !== NOWHERE)
        routes.push({ origin, start: fn, steps, machines: passed, isProven: isProven && origin.isProven });
    }
    for (const entrance of entrances) {
      const { site, binding } = entrance;
      const given = goal && !binding && isKind(site, "call") ? machinesGivenArguments(goal, site) : EVERYWHERE;
      const local = passageTo(site, machines & given, depth);
      if (local.possible === NOWHERE) continue;
      const passage = [passageThrough(binding, depth), isProven ? OPEN : UNKNOWN].reduce(both, local);
      enter(site.fn, site, [{ entrance, fn }, ...steps], passage);
    }
  }
  return new Reach(routes);
}
