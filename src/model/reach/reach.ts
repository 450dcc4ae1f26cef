import { memoize } from "../../support/memoize.ts";
import { habitatOf } from "../../unreal/classes.ts";
import { EVERYWHERE, isWithin, type Machines, NOWHERE } from "../../unreal/machines.ts";
import type { FunctionInfo } from "../function-info.ts";
import type { Property } from "../property.ts";
import type { Site } from "../sites.ts";
import { propertyOf } from "../types.ts";
import { firingsOf } from "./bindings.ts";
import { type Entrance, engineFiring, type Origin, waysInto } from "./entrances.ts";
import { machinesPassing } from "./guards.ts";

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
export const reachOf: (fn: FunctionInfo) => Reach = memoize((fn: FunctionInfo) => search(fn, passageThrough));

/** Where one expression runs: where its function is entered, less what the guards before it turn away. */
export function reachAt(site: Site): Reach {
  return reachOf(site.fn).limitedTo(guardedTo(site));
}

/** The machines that the function's own guards, and its class, let as far as the site. It looks at no caller. */
export function guardedTo(site: Site): Machines {
  return machinesPassing(site.fn, site.conditions) & habitatOf(site.fn.ancestry).machines;
}

/** As `reachOf`, along only the entrances that `follows` accepts. */
export function reachAlong(fn: FunctionInfo, follows: (step: Step) => boolean): Reach {
  return search(fn, (step) => (follows(step) ? passageThrough(step) : { proven: NOWHERE, possible: NOWHERE }));
}

/** The machines on which taking an entrance does, and may, run the function. */
interface Passage {
  readonly proven: Machines;
  readonly possible: Machines;
}

/** A bound function runs where it was bound and its delegate also fires. */
function passageThrough(step: Step): Passage {
  const { site, binding } = step.entrance;
  const delegate = binding?.delegate && propertyOf(site.fn, binding.delegate);
  return delegate ? passageOfDelegate(delegate) : plainPassage(step);
}

function plainPassage({ entrance }: Step): Passage {
  if (entrance.kind === "call" || entrance.kind === "timer") return { proven: EVERYWHERE, possible: EVERYWHERE };
  const fired = engineFiring(entrance.binding);
  return { proven: fired ?? NOWHERE, possible: fired ?? EVERYWHERE };
}

/** Delegates that fire other delegates are not followed, so this never depends on a search in progress. */
const passageOfDelegate = memoize((delegate: Property): Passage => {
  const firings = firingsOf(delegate).map((site) => search(site.fn, plainPassage).limitedTo(guardedTo(site)));
  const isFiredUnseen = firings.length === 0 || delegate.hasSpecifier("BlueprintCallable");
  return {
    proven: firings.reduce((machines, reach) => machines | reach.proven, NOWHERE),
    possible: firings.reduce((machines, reach) => machines | reach.possible, isFiredUnseen ? EVERYWHERE : NOWHERE),
  };
});

interface Visit {
  readonly fn: FunctionInfo;
  readonly steps: readonly Step[];
  readonly machines: Machines;
  readonly isProven: boolean;
}

/** Breadth-first up the callers. A function is visited again only for machines not yet seen there, so cycles end. */
function search(target: FunctionInfo, passageOf: (step: Step) => Passage): Reach {
  const routes: Route[] = [];
  const seen = { proven: new Map<FunctionInfo, Machines>(), possible: new Map<FunctionInfo, Machines>() };
  const queue: Visit[] = [];
  const visit = (next: Visit): void => {
    const machines = next.machines & habitatOf(next.fn.ancestry).machines;
    const known = next.isProven ? seen.proven : seen.possible;
    const covered = (known.get(next.fn) ?? NOWHERE) | (seen.proven.get(next.fn) ?? NOWHERE);
    if ((machines & ~covered) === NOWHERE) return;
    known.set(next.fn, covered | machines);
    queue.push({ ...next, machines });
  };

  visit({ fn: target, steps: [], machines: EVERYWHERE, isProven: true });
  for (const { fn, steps, machines, isProven } of queue) {
    const { origins, entrances } = waysInto(fn);
    for (const origin of origins) {
      const passed = origin.machines & machines;
      if (passed !== NOWHERE)
        routes.push({ origin, start: fn, steps, machines: passed, isProven: isProven && origin.isProven });
    }
    for (const entrance of entrances) {
      const step = { entrance, fn };
      const passage = passageOf(step);
      const guarded = machines & machinesPassing(entrance.site.fn, entrance.site.conditions);
      const above = { fn: entrance.site.fn, steps: [step, ...steps] };
      visit({ ...above, machines: guarded & passage.proven, isProven });
      visit({ ...above, machines: guarded & passage.possible, isProven: false });
    }
  }
  return new Reach(routes);
}
