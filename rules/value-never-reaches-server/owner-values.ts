import {
  ancestryOf,
  asksServer,
  couldBlueprint,
  deliveryOf,
  fillingsOf,
  guarantees,
  isUnused,
  memberFilledIn,
  type Property,
  type Route,
  reachAt,
  reachOf,
  type Site,
  type Use,
  usesOf,
} from "../../src/model/index.ts";
import { SIMULATED_SETTINGS } from "../../src/unreal/actions.ts";
import {
  isWithin,
  LOCAL_PLAYER,
  NOWHERE,
  OWNING_CLIENT,
  SERVER,
  SERVER_FOR_REMOTE,
} from "../../src/unreal/machines.ts";

/** A member that only the player's own machine keeps current, and a decision that the server takes by its own copy. */
export interface StaleRead {
  readonly write: Site;
  readonly writeRoute: Route;
  readonly use: Use;
  /** How the server gets there, unless only the line's own guards show it. */
  readonly route: Route | undefined;
}

export function staleReadOf(member: Property): StaleRead | undefined {
  if (couldBlueprint.write(member)) return undefined;
  // Any machine may clear it. That tells the server nothing.
  const fillings = fillingsOf(member);
  const changes = deliveryOf(member).changes.filter((change) => fillings.includes(change));
  if (member.type.isPointer && changes.length < fillings.length) return undefined;
  const isLocal = (site: Site): boolean => reachAt(site).isOnly(LOCAL_PLAYER);
  if (!changes.every(({ site }) => isLocal(site) || isUnused(site.fn))) return undefined;
  const write = changes.find(({ site }) => reachAt(site).proven & OWNING_CLIENT)?.site;
  const writeRoute = write && reachAt(write).provenRouteTo(OWNING_CLIENT);
  if (!writeRoute || isInterface(member, write)) return undefined;
  for (const use of usesOf(member).filter(({ machines }) => machines & SERVER_FOR_REMOTE)) {
    const reach = reachAt(use.read);
    const route = reach.provenRouteTo(SERVER_FOR_REMOTE);
    if (!decidesForEveryone(member, use) || isUnused(use.site.fn)) continue;
    if (route ? reachAt(use.site).proven & SERVER_FOR_REMOTE : isServersPartOfBlueprintCall(use))
      return { write, writeRoute, use, route };
  }
  return undefined;
}

/** Only Blueprint calls the function, as an animation's notify does on every machine, and a client sends no request. */
function isServersPartOfBlueprintCall({ read: { fn }, machines }: Use): boolean {
  const { proven, possible } = reachOf(fn);
  return (
    isWithin(machines, SERVER) &&
    proven === NOWHERE &&
    (possible & SERVER_FOR_REMOTE) !== 0 &&
    !asksServer(fn, OWNING_CLIENT)
  );
}

function isInterface({ type }: Property, { fn }: Site): boolean {
  return ancestryOf(fn, type).some((name) => name === "UWidget" || name === "AHUD");
}

function decidesForEveryone(member: Property, use: Use): boolean {
  const { purpose, effect, isTest, read } = use;
  const { isPointer, name: type } = member.type;
  if (!isPointer && setsMovement(use)) return true;
  // In shared code, a test of it may be there to keep the line to the player's own machine.
  if ((isTest || isPointer) && !reachAt(read).isOnly(SERVER)) return false;
  // What waits for a flag to be down is never held up on the server.
  const waitsForIt = guarantees(use.site.conditions, (test) => memberFilledIn(use.site.fn, test) === member);
  if (isTest && type === "bool" && !waitsForIt) return false;
  if (effect?.kind === "rpc") return effect.rpc.kind === "multicast";
  if (effect?.kind !== "write") return purpose === "outcome";
  return effect.write.storage.fields.some(({ property }) => property?.isReplicated);
}

/** Directly, or by way of one other member. */
export function setsMovement({ effect }: Use, follows = true): boolean {
  const field = effect?.kind === "write" ? effect.write.storage.fields.at(-1) : undefined;
  if (!field?.property) return field !== undefined && SIMULATED_SETTINGS.includes(field.name);
  const mayHandOn = follows && effect?.site.fn.mentionsAny(SIMULATED_SETTINGS) === true;
  return mayHandOn && usesOf(field.property).some((next) => !next.isTest && setsMovement(next, false));
}
