import { CLIENTS, type Machines, NOWHERE } from "../../unreal/machines.ts";
import { CONSTRUCTION_CALLBACK } from "../../unreal/state.ts";
import type { OriginKind } from "../reach/entrances.ts";
import { lambdaBindingsAround } from "../reach/lambdas.ts";
import { type Route, reachAt } from "../reach/reach.ts";
import type { Site } from "../sites.ts";

/** What makes code run at that moment: its route's origin, or a delegate that the origin only bound. */
export type Occasion = OriginKind | "delegate";

export interface Path {
  readonly route: Route;
  readonly occasion: Occasion;
}

/** Past this many calls, some test of state on the way too often turns clients away unseen. */
const MAX_SURE_STEPS = 2;

/** Every way in which a site comes to run, shortest first. */
export function pathsTo(site: Site): Path[] {
  return reachAt(site).routes.map((route) => ({ route, occasion: occasionOf(route, site) }));
}

export function pathsOnto(site: Site, machines: Machines = CLIENTS): Path[] {
  return pathsTo(site).filter(({ route }) => (route.machines & machines) !== NOWHERE);
}

export function isSure({ route }: Path): boolean {
  return route.isProven && route.steps.length <= MAX_SURE_STEPS;
}

/** Each machine builds and tears down its own copy, and a notify acts on what the server sent. */
export function isEachMachinesOwn({ occasion }: Path): boolean {
  return occasion === "constructor" || occasion === "teardown" || occasion === "notify";
}

function occasionOf({ origin, start, steps }: Route, site: Site): Occasion {
  const bindings = [
    ...steps.flatMap(({ entrance }) => entrance.binding ?? []),
    ...[site, ...steps.map(({ entrance }) => entrance.site)].flatMap(lambdaBindingsAround),
  ];
  if (bindings.some(({ kind }) => kind === "input")) return "input";
  if (bindings.some(({ kind }) => kind !== "timer" || origin.kind !== "notify")) return "delegate";
  return CONSTRUCTION_CALLBACK.test(start.symbol) ? "constructor" : origin.kind;
}
