import {
  actionsReaching,
  type Effect,
  type FunctionInfo,
  guardedTo,
  isExclusive,
  isUnused,
  journeyFrom,
  ownEffectsOf,
  type Route,
  reachOf,
  runOnServer,
  type Site,
} from "../../src/model/index.ts";
import { AUTHORITY_ONLY_CALLS } from "../../src/unreal/actions.ts";
import { HOST_FOR_ITSELF, OWNING_CLIENT, SERVER_FOR_REMOTE } from "../../src/unreal/machines.ts";
import { bodiesRunBy, hostWorkOf, isSameWork, type Work, workIn } from "./server-work.ts";

/** Work that a player's action does for the listen host, and that nothing does for a remote player. */
export interface DeadEnd extends Work {
  readonly action: Route;
  /** Blueprint hears of the action on its way, and may send a request of its own. */
  readonly isOpenToBlueprint: boolean;
}

/** Work that the host's branch does, and the request in the client's branch does not. */
export interface Omission extends Work {
  readonly request: Site;
}

/** The lines of a function that take effect for the host, and not for a client. */
function hostOnlyEffectsOf(fn: FunctionInfo): Effect[] {
  return ownEffectsOf(fn).filter(({ site, name, kind }) => {
    const machines = guardedTo(site);
    const isRefused = kind !== "helper" && AUTHORITY_ONLY_CALLS.includes(name);
    return machines & HOST_FOR_ITSELF && (isRefused || !(machines & OWNING_CLIENT));
  });
}

export function deadEndIn(fn: FunctionInfo): DeadEnd | undefined {
  const actions = actionsReaching(fn);
  const work = actions.length > 0 ? hostWorkOf(hostOnlyEffectsOf(fn)) : [];
  const [first] = work;
  if (!first || journeyFrom(fn).requests.length > 0) return undefined;
  for (const action of actions) {
    const journey = journeyFrom(action.start);
    const onTheWay = new Set([action.start, ...action.steps.map((step) => step.fn)]);
    const calls = action.steps.map(({ entrance }) => entrance.site);
    // What only another branch of the action leads to does not help this one.
    const isAlongside = (site: Site): boolean =>
      ![...(journey.onClient.get(site.fn)?.edges ?? []).map((edge) => edge.site), site].some((each) =>
        calls.some((call) => call.fn === each.fn && isExclusive(call, each)),
      );
    const requests = journey.requests.filter(({ site }) => isAlongside(site));
    if (requests.some(({ site }) => onTheWay.has(site.fn))) continue;
    if (missedBy(runOnServer(requests).keys(), work).length < work.length) continue;
    const isOpenToBlueprint = journey.handOvers.some((site) => onTheWay.has(site.fn) && isAlongside(site));
    return { ...first, action, isOpenToBlueprint };
  }
  return undefined;
}

export function omissionIn(fn: FunctionInfo): Omission | undefined {
  const isClients = ({ site }: Effect): boolean =>
    (guardedTo(site) & (OWNING_CLIENT | HOST_FOR_ITSELF)) === OWNING_CLIENT;
  const asking = ownEffectsOf(fn).filter(
    (effect) => bodiesRunBy(effect).length > 0 && isClients(effect) && sendsRequest(effect),
  );
  const [request] = asking;
  if (!request) return undefined;
  const forHost = hostOnlyEffectsOf(fn).filter(({ site }) => asking.some((other) => isOtherArm(site, other.site)));
  if (forHost.length === 0 || isUnused(fn) || !(reachOf(fn).possible & OWNING_CLIENT)) return undefined;
  const { requests } = journeyFrom(fn);
  // What the engine's own requests do there is not known.
  if (requests.some(({ rpc }) => !rpc?.implementation)) return undefined;
  const onServer = runOnServer(requests);
  // The server comes back to this function, or to one that overrides it or that it overrides.
  if ([...onServer.keys()].some(({ symbol }) => symbol === fn.symbol)) return undefined;
  const isFollowed = (entry: Effect): boolean => bodiesRunBy(entry).some((body) => onServer.has(body));
  const [missed] = missedBy(onServer.keys(), hostWorkOf(forHost.filter((entry) => !isFollowed(entry))));
  return missed && { ...missed, request: request.site };
}

function sendsRequest(effect: Effect): boolean {
  if (effect.kind === "rpc") return effect.rpc.kind === "server";
  return bodiesRunBy(effect).some((body) => journeyFrom(body).requests.length > 0);
}

/** One test of the machine parts the two lines, and no other test does. */
function isOtherArm(host: Site, client: Site): boolean {
  const shared = host.conditions.findIndex((condition, index) => condition !== client.conditions[index]);
  const parted = { ...host, conditions: host.conditions.slice(shared, shared + 1) };
  return shared >= 0 && isExclusive(host, client) && !(guardedTo(parted) & OWNING_CLIENT);
}

function missedBy(onServer: Iterable<FunctionInfo>, work: readonly Work[]): Work[] {
  const done = workIn(onServer, SERVER_FOR_REMOTE);
  return work.filter(({ effect }) => !done.some((other) => isSameWork(effect, other)));
}
