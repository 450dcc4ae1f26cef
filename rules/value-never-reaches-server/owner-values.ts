import {
  couldBlueprint,
  deliveryOf,
  type FunctionInfo,
  guardedTo,
  isUnused,
  type Property,
  type Route,
  reachAt,
  type Site,
  type Use,
  usesOf,
} from "../../src/model/index.ts";
import { SIMULATED_SETTINGS } from "../../src/unreal/actions.ts";
import { isWithin, LOCAL_PLAYER, OWNING_CLIENT, SERVER, SERVER_FOR_REMOTE } from "../../src/unreal/machines.ts";

/** A member that only the player's own machine keeps current, and a decision that the server takes by its own copy. */
export interface StaleRead {
  readonly write: Site;
  readonly writeRoute: Route;
  readonly use: Use;
  /** How the server gets there, unless only the line's own guards show it. */
  readonly route: Route | undefined;
}

export function staleReadOf(member: Property): StaleRead | undefined {
  if (couldBlueprint.write(member) || member.type.isPointer) return undefined;
  const changes = deliveryOf(member).changes.filter(({ site }) => !isUnused(site.fn));
  // Every machine may give it the same constant to begin with, or to reset it.
  const varying = changes.filter(({ site }) => reachAt(site).isOnly(LOCAL_PLAYER));
  const others = changes.filter((change) => !varying.includes(change));
  const [write] = varying.map(({ site }) => site).filter((site) => reachAt(site).proven & OWNING_CLIENT);
  const writeRoute = write && reachAt(write).provenRouteTo(OWNING_CLIENT);
  if (!writeRoute || others.length > 0) return undefined;
  for (const use of usesOf(member).filter(decidesForEveryone)) {
    const route = reachAt(use.site).provenRouteTo(SERVER_FOR_REMOTE);
    const isServers =
      isWithin(use.machines, SERVER) && reachAt(use.site).possible & SERVER_FOR_REMOTE && !isUnused(use.site.fn);
    if (use.machines & SERVER_FOR_REMOTE && (route || isServers)) return { write, writeRoute, use, route };
  }
  return undefined;
}

function decidesForEveryone(use: Use): boolean {
  const { purpose, effect, isTest } = use;
  if (setsMovement(use)) return true;
  // A test of it may be there to keep the line to the player's own machine.
  if (isTest && !isWithin(guardedTo(use.read), SERVER) && use.read.fn.rpc?.kind !== "server") return false;
  if (effect?.kind === "rpc") return effect.rpc.kind === "multicast";
  if (effect?.kind !== "write") return purpose === "outcome";
  return effect.write.storage.fields.some(({ property }) => property?.isReplicated);
}

/** Directly, or by way of one other member. */
export function setsMovement({ effect }: Use, follows = true): boolean {
  const field = effect?.kind === "write" ? effect.write.storage.fields.at(-1) : undefined;
  if (!field?.property) return field !== undefined && SIMULATED_SETTINGS.includes(field.name);
  const fn: FunctionInfo | undefined = effect?.site.fn;
  const mayHandOn = follows && fn?.mentionsAny(SIMULATED_SETTINGS) === true;
  return mayHandOn && usesOf(field.property).some((next) => !next.isTest && setsMovement(next, false));
}
