import {
  fillingsOf,
  guarantees,
  isPlayerZero,
  machinesFilledBy,
  memberFilledIn,
  type Property,
  type Route,
  reachAt,
  type Site,
} from "../../src/model/index.ts";
import type { Machines } from "../../src/unreal/machines.ts";

/**
 * Whether a route's machines get to a site for the actor that they started with. A flag that only input raises, or a
 * widget that only the local player has, keeps everyone else out as well as a guard does.
 */
export function isOpenOn(route: Route, site: Site): boolean {
  const isNeverFilled = (member: Property): boolean => !isFilledOn(member, route.machines);
  return !callsOf(route).some(turnsToLocalPlayer) && !needs([site, ...callsOf(route)], isNeverFilled);
}

/** A write that the member itself lets through does not show how it came to be set. */
function isFilledOn(member: Property, machines: Machines): boolean {
  return fillingsOf(member).some((write) =>
    reachAt(write.site)
      .limitedTo(machines & machinesFilledBy(write))
      .routes.some((route) => route.isProven && !needs([write.site, ...callsOf(route)], (other) => other === member)),
  );
}

function needs(sites: readonly Site[], accepts: (member: Property) => boolean): boolean {
  return sites.some(({ fn, conditions }) =>
    guarantees(conditions, (test) => {
      const member = memberFilledIn(fn, test);
      return member !== undefined && accepts(member);
    }),
  );
}

function callsOf({ steps }: Route): Site[] {
  return steps.map(({ entrance }) => entrance.site);
}

/** A call on player 0 goes on in the local player's own actor. */
function turnsToLocalPlayer({ expression }: Site): boolean {
  return expression.kind === "call" && expression.receiver !== undefined && isPlayerZero(expression.receiver);
}
