import {
  fillingsOf,
  guarantees,
  isPlayerZero,
  machinesFilledBy,
  machinesPassing,
  memberFilledIn,
  type Property,
  type Route,
  reachAt,
  type Site,
  type Test,
  testsIn,
  typeOf,
  withoutValidityTest,
} from "../../src/model/index.ts";
import { LOCAL_PLAYER, type Machines } from "../../src/unreal/machines.ts";

/**
 * Whether a route's machines get to a site for the actor that they started with. A flag that only input raises, or a
 * widget that only the local player has, keeps everyone else out as well as a guard does.
 */
export function isOpenOn(route: Route, site: Site): boolean {
  const isNeverFilled = (member: Property): boolean => !isFilledOn(member, route.machines);
  const sites = [site, ...callsOf(route)];
  return !callsOf(route).some(turnsToLocalPlayer) && !sites.some(isLocalUnlessNull) && !needs(sites, isNeverFilled);
}

/** `if (Controller && !Controller->IsLocalController()) return;` lets others through only for want of a controller. */
function isLocalUnlessNull({ fn, conditions }: Site): boolean {
  const isLocal = (test: Test): boolean => machinesPassing(fn, [test]) === LOCAL_PLAYER;
  const isNull = ({ expression, holds }: Test): boolean =>
    !holds && typeOf(fn, withoutValidityTest(expression))?.isPointer === true;
  return conditions.some(
    (condition) =>
      condition.kind === "any" &&
      testsIn([condition]).some(isLocal) &&
      guarantees([condition], (test) => isLocal(test) || isNull(test)),
  );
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
