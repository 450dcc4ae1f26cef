import { memoize } from "../../support/memoize.ts";
import { CLIENTS, type Machines, NOWHERE } from "../../unreal/machines.ts";
import { CONSTRUCTION_CALLBACK } from "../../unreal/state.ts";
import { calleesOf } from "../calls/calls.ts";
import { guarantees } from "../flow/conditions.ts";
import { withoutValidityTest } from "../flow/pointers.ts";
import { isKind, type Site } from "../flow/sites.ts";
import { isSetOutsideCpp } from "../reach/blueprint.ts";
import type { OriginKind } from "../reach/entrances.ts";
import { bindingsOn } from "../reach/phase.ts";
import { type Route, reachAt, type Step } from "../reach/reach.ts";
import type { Property } from "../symbols/property.ts";
import { propertyOf } from "../symbols/types.ts";
import { writersOf } from "./writers.ts";

/** What makes code run at that moment: its route's origin, or a delegate that the origin only bound. */
export type Occasion = OriginKind | "delegate";

/** One way in which a site comes to run. */
export class Path {
  private knownOccasion?: Occasion;

  constructor(
    readonly site: Site,
    readonly route: Route,
  ) {}

  /** Worked out when asked for, as it takes every step of the route. */
  get occasion(): Occasion {
    this.knownOccasion ??= occasionOf(this.route, this.site);
    return this.knownOccasion;
  }
}

/** Past this many calls, some test of state on the way too often turns clients away unseen. */
const MAX_SURE_STEPS = 2;

/** Every way in which a site comes to run, shortest first. */
export const pathsTo: (site: Site) => readonly Path[] = memoize((site: Site) =>
  reachAt(site).routes.map((route) => new Path(site, route)),
);

export function pathsOnto(site: Site, machines: Machines = CLIENTS): Path[] {
  return pathsTo(site).filter(({ route }) => (route.machines & machines) !== NOWHERE);
}

/** Whether the route is short, and rests on no object's being of some subclass. */
export function isDirect({ steps }: Route): boolean {
  return steps.length <= MAX_SURE_STEPS && !steps.some(needsSubclass);
}

/** Whether the path is proven, short, and waits on no state that its machines may never have. */
export function isSure({ site, route, occasion }: Path): boolean {
  if (!route.isProven || !isDirect(route)) return false;
  const sites = [site, ...route.steps.map(({ entrance }) => entrance.site)];
  const waitsOnOthers = ({ fn, conditions }: Site): boolean =>
    guarantees(conditions, ({ expression: test, holds }) => {
      const expression = withoutValidityTest(test);
      const member = holds && expression.kind === "name" ? propertyOf(fn, expression) : undefined;
      const counts = member !== undefined && (occasion === "tick" || member.type.isPointer);
      return counts && !isShownSetOn(member, route.machines & CLIENTS);
    });
  return (route.machines & CLIENTS) === NOWHERE || !sites.some(waitsOnOthers);
}

/** A virtual call on another object runs an override only if that object is of its class. */
export function needsSubclass({ entrance: { site, kind }, fn }: Step): boolean {
  if (kind !== "call" || !isKind(site, "call") || !site.expression.receiver) return false;
  return calleesOf(site.fn, site.expression)[0] !== fn;
}

function isShownSetOn(member: Property, machines: Machines): boolean {
  if (member.isReplicated || isSetOutsideCpp(member) || member.declaration.initialValue === "true") return true;
  const settings = writersOf(member).filter(
    ({ values: [value] }) => !(value?.kind === "literal" && (value.type === "null" || value.value === "false")),
  );
  return settings.length === 0 || settings.some(({ site }) => (reachAt(site).proven & machines) !== NOWHERE);
}

/** Each machine builds and tears down its own copy, and a notify acts on what the server sent. */
export function isEachMachinesOwn({ occasion }: Path): boolean {
  return occasion === "constructor" || occasion === "teardown" || occasion === "notify";
}

function occasionOf(route: Route, site: Site): Occasion {
  const { origin, start } = route;
  const bindings = bindingsOn(route, site);
  if (bindings.some(({ kind }) => kind === "input")) return "input";
  // A timer carries on the work of the notify or multicast that set it.
  const keepsTimers = origin.kind === "notify" || origin.kind === "multicast-rpc";
  if (bindings.some(({ kind }) => kind !== "timer" || !keepsTimers)) return "delegate";
  return CONSTRUCTION_CALLBACK.test(start.symbol) ? "constructor" : origin.kind;
}
