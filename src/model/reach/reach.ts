import { memoize } from "../../support/memoize.ts";
import { CLIENTS, EVERYWHERE, LOCAL_PLAYER, type Machines, NOWHERE, SERVER } from "../../unreal/machines.ts";
import { type Binding, firingsOf } from "../calls/bindings.ts";
import { guarantees } from "../flow/conditions.ts";
import { isKind, type Site } from "../flow/sites.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";
import { propertyOf } from "../symbols/types.ts";
import { dependsOnArguments, machinesGivenArguments } from "./arguments.ts";
import { couldBlueprint } from "./blueprint.ts";
import { type Entrance, engineFiring, waysInto } from "./entrances.ts";
import { isFilledOnlyOn, memberFilledIn, memberLoopedOver } from "./filling.ts";
import { homeOf } from "./homes.ts";
import { lambdaBindingsAround, machinesReaching } from "./lambdas.ts";
import { Reach, Route, type Steps } from "./routes.ts";

export type { Route, Step } from "./routes.ts";

const entered = new WeakMap<FunctionInfo, Reach>();

/** Where a function is entered. One with a single way in takes its caller's answer, so a chain is searched once. */
export function reachOf(fn: FunctionInfo): Reach {
  const known = entered.get(fn);
  if (known) return known;
  const chain = new Set([fn]);
  for (const link of chain) {
    const caller = soleEntranceOf(link)?.site.fn;
    if (caller && !entered.has(caller)) chain.add(caller);
  }
  for (const link of [...chain].reverse()) entered.set(link, inherit(link) ?? search(link, undefined, THOROUGH));
  return reachOf(fn);
}

function soleEntranceOf(fn: FunctionInfo): Entrance | undefined {
  const { origins, entrances } = waysInto(fn);
  const [entrance] = entrances;
  const isSole = entrance?.kind === "call" && entrances.length === 1 && origins.length === 0;
  return isSole && !entrance.site.lambda && !dependsOnArguments(entrance.site) ? entrance : undefined;
}

function inherit(fn: FunctionInfo): Reach | undefined {
  const entrance = soleEntranceOf(fn);
  if (!entrance || !entered.has(entrance.site.fn)) return undefined;
  const { routes } = reachAt(entrance.site);
  return new Reach(routes.flatMap((route) => route.limitedTo(homeOf(fn), { entrance, fn })));
}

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
  isServerFilled(member: Property): boolean;
}

const OPEN: Passage = { proven: EVERYWHERE, possible: EVERYWHERE };
const UNKNOWN: Passage = { proven: NOWHERE, possible: EVERYWHERE };

const SHALLOW: Depth = { passageOfDelegate: () => UNKNOWN, isServerFilled: () => false };
const shallowReachAt = memoize((site: Site) => search(site.fn, site, SHALLOW));

const THOROUGH: Depth = {
  passageOfDelegate: memoize((delegate: Property): Passage => {
    const firings = firingsOf(delegate).map(shallowReachAt);
    const isFiredUnseen = firings.length === 0 || couldBlueprint.broadcast(delegate);
    return {
      proven: firings.reduce((machines, reach) => machines | reach.proven, NOWHERE),
      possible: firings.reduce((machines, reach) => machines | reach.possible, isFiredUnseen ? EVERYWHERE : NOWHERE),
    };
  }),
  isServerFilled: memoize((member: Property) =>
    isFilledOnlyOn(member, SERVER, (site) => shallowReachAt(site).possible),
  ),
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
  if (machines & CLIENTS && depth !== SHALLOW && needsServerState(site, depth)) machines &= SERVER;
  return lambdaBindingsAround(site)
    .map((binding) => passageThrough(binding, depth))
    .reduce(both, { proven: machines, possible: machines });
}

function needsServerState(site: Site, depth: Depth): boolean {
  const isServers = (member: Property | undefined): boolean => member !== undefined && depth.isServerFilled(member);
  return (
    guarantees(site.conditions, (test) => isServers(memberFilledIn(site.fn, test))) || isServers(memberLoopedOver(site))
  );
}

function both(first: Passage, second: Passage): Passage {
  return { proven: first.proven & second.proven, possible: first.possible & second.possible };
}

interface Visit {
  readonly fn: FunctionInfo;
  /** The place in `fn` that is to be reached, when `fn`'s arguments have a say in that. */
  readonly goal: Site | undefined;
  readonly steps: Steps | undefined;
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
  const enter = (fn: FunctionInfo, site: Site | undefined, steps: Steps | undefined, passage: Passage): void => {
    const goal = site && dependsOnArguments(site) ? site : undefined;
    visit({ fn, goal, steps, machines: passage.proven, isProven: true });
    visit({ fn, goal, steps, machines: passage.possible, isProven: false });
  };

  enter(target, targetSite, undefined, targetSite ? passageTo(targetSite, EVERYWHERE, depth) : OPEN);
  for (const { fn, goal, steps, machines, isProven } of queue) {
    const { origins, entrances } = waysInto(fn);
    for (const origin of origins) {
      const passed = origin.machines & machines;
      if (passed !== NOWHERE) routes.push(new Route(origin, fn, passed, isProven && origin.isProven, steps));
    }
    for (const entrance of entrances) {
      const { site, binding } = entrance;
      const given = goal && !binding && isKind(site, "call") ? machinesGivenArguments(goal, site) : EVERYWHERE;
      const local = passageTo(site, machines & given, depth);
      if (local.possible === NOWHERE) continue;
      const passage = [passageThrough(binding, depth), isProven ? OPEN : UNKNOWN].reduce(both, local);
      enter(site.fn, site, { step: { entrance, fn }, rest: steps }, passage);
    }
  }
  return new Reach(routes);
}
