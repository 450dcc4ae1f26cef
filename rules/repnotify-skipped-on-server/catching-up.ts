import { isBoolLiteral, print } from "../../src/facts/cpp/expressions.ts";
import {
  calleesOf,
  callersOf,
  delegateFiredAt,
  type Effect,
  edgesOf,
  effectsOf,
  type FunctionInfo,
  fillsCache,
  firingsOf,
  guardedTo,
  isExclusive,
  isKind,
  isUnseen,
  ownEffectsOf,
  presentationsOf,
  propertiesNotifying,
  type Route,
  reachAt,
  reachOf,
  type Site,
  sendersOf,
  sendsIn,
  type TracedEffect,
  testsIn,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { CLIENTS, HOST_FOR_OTHERS, LISTEN_HOST, NOWHERE } from "../../src/unreal/machines.ts";
import { hostEffectsOf, hostRouteTo, notifiedBy } from "./host-work.ts";

/** How many callers up a callback's work may be done. */
export const MAX_CALLER_DEPTH = 2;
const MAX_TRAVEL_DEPTH = 4;

/** Whether the server runs the callback, or does any of its work, around a site: in that function, or in all its callers. */
export function catchesUp(site: Site, callback: FunctionInfo, depth = MAX_CALLER_DEPTH): boolean {
  const isWanted = doesWorkOf(callback);
  // A multicast runs on the server too, and so does a Client RPC for the host's own actor.
  const sendsWanted = (effect: TracedEffect): boolean =>
    effect.kind === "rpc" &&
    effect.rpc.kind !== "server" &&
    effect.rpc.implementations.flatMap(effectsOf).some(isWanted);
  // Doing the work on clients alone, beside the server's write, is a decision and no oversight.
  const around = effectsOf(site.fn).filter(
    (effect) =>
      !waitsForLoop(effect) && (!isExclusive(effect.entry, site) || (effect.machines & LISTEN_HOST) === NOWHERE),
  );
  // A helper's effects are listed under its first call alone, which may be in another branch.
  const ofHelpers = around.flatMap((effect) =>
    effect.kind === "helper" && effect.chain.length === 0 && !effect.isDeferred
      ? effect.callees.flatMap(ownEffectsOf)
      : [],
  );
  if (around.some(isWanted) || around.some(sendsWanted) || ofHelpers.some(isWanted)) return true;
  const callers = depth > 0 ? [...callersOf(site.fn), ...sendersOnHost(site.fn, callback)].filter(hostRouteTo) : [];
  return callers.length > 0 && callers.every((caller) => catchesUp(caller, callback, depth - 1));
}

/** A Server RPC's senders, where only the host's own sends matter: no client sends it, or the work is for the owner alone. */
function sendersOnHost({ rpc, owner }: FunctionInfo, callback: FunctionInfo): readonly Site[] {
  if (rpc?.kind !== "server" || rpc.hasSpecifier("BlueprintCallable")) return [];
  const senders = sendersOf(rpc);
  if (senders.some(({ fn }) => fn.owner !== owner)) return [];
  // A test of local control may only be picking out this machine's screen, which shows every player.
  const asksOwner =
    callback.mentionsAny(["GetOwner", "IsLocallyControlled"]) || callback.ancestry.includes("AController");
  const isForOwner = asksOwner && hostEffectsOf(callback).every(({ machines }) => !(machines & HOST_FOR_OTHERS));
  return isForOwner || senders.every((send) => !(guardedTo(send) & CLIENTS)) ? senders : [];
}

export const doesWorkOf = memoize((callback: FunctionInfo): ((effect: Effect) => boolean) => {
  // A helper counts for what it leads to, so one that only logs does not.
  const work = effectsOf(callback).flatMap((effect) =>
    effect.kind !== "helper" || isUnseen(effect) ? [...effect.chain, effect] : [],
  );
  const wanted = new Set([callback.symbol, ...work.flatMap((effect) => signatureOf(effect) ?? [])]);
  return (effect) => wanted.has(signatureOf(effect) ?? "");
});

/** What makes two effects the same piece of work. Bookkeeping, which any writer shares with any callback, has none. */
function signatureOf(effect: Effect): string | undefined {
  const { fn, expression } = effect.site;
  if (effect.kind === "helper" || effect.kind === "rpc") return effect.name;
  if (effect.kind === "ui") return `${effect.name} on a widget`;
  if (effect.kind === "write") {
    const { write } = effect;
    const isBookkeeping = fillsCache(write) || notifiedBy(write) !== undefined || fn.owner?.declaration.isStruct;
    return isBookkeeping ? undefined : `${effect.name} =`;
  }
  if (expression.kind !== "call") return effect.name;
  const {
    receiver,
    arguments: [channel],
  } = expression;
  if (effect.name === "BroadcastMessage" && channel) return print(channel);
  const isMember = receiver?.kind === "member" || (receiver?.kind === "name" && !receiver.variable);
  return isMember ? `${receiver.name}.${effect.name}` : effect.name;
}

/** Whether a caller announces something of its own, which may be the server's way of telling of the same change. */
export function isAnnouncedByCaller(fn: FunctionInfo, depth = MAX_CALLER_DEPTH): boolean {
  return callersOf(fn).some(
    ({ fn: caller }) =>
      effectsOf(caller).some(({ kind }) => kind === "broadcast" || kind === "ui") ||
      (depth > 1 && isAnnouncedByCaller(caller, depth - 1)),
  );
}

/** A looping timer's first run comes a period later, and tells of a change of its own. */
function waitsForLoop({ chain }: TracedEffect): boolean {
  return chain.some(
    ({ isDeferred, site: { parent } }) =>
      isDeferred && parent?.kind === "call" && parent.arguments.some((value) => isBoolLiteral(value, true)),
  );
}

/** Whether the host does this work again and again anyway: every frame, or on a timer that runs from set-up. */
export function isRefreshedOnHost({ chain, site }: TracedEffect, notify: FunctionInfo): boolean {
  const helpers = [
    ...chain.flatMap(({ callees }) => callees),
    ...(isKind(site, "call") ? calleesOf(site.fn, site.expression) : []),
  ];
  const repeats = (route: Route): boolean => {
    const { origin, machines, isProven, steps, start } = route;
    if (!isProven || !(machines & LISTEN_HOST) || steps.length > 1 || steps.some(({ fn }) => fn === notify))
      return false;
    const timer = steps[0]?.entrance.binding;
    const loops =
      timer?.kind === "timer" && timer.site.expression.arguments.some((value) => isBoolLiteral(value, true));
    return (origin.kind === "tick" && !start.words.has(notify.symbol)) || (origin.kind === "start-up" && loops);
  };
  const delegate = delegateFiredAt(site);
  const firings = delegate ? firingsOf(delegate).filter((firing) => firing !== site) : [];
  return [...helpers.map(reachOf), ...firings.map(reachAt)].some(({ routes }) => routes.some(repeats));
}

/** The writer updates its owner's display by Client RPC. The host gets that too, and it may stand in for the notify's. */
export function updatesDisplayByRpc(writer: FunctionInfo): boolean {
  return sendsIn(writer).some(
    ({ rpc }) =>
      rpc.kind === "client" && rpc.implementations.flatMap(presentationsOf).some(({ topic }) => topic === "widget"),
  );
}

/** The write is to another object, and its holder then runs a notify of its own that refreshes a display. */
export function runsAnotherNotify(site: Site, notify: FunctionInfo): boolean {
  const refreshes = (callee: FunctionInfo): boolean =>
    callee.owner !== notify.owner &&
    propertiesNotifying(callee).length > 0 &&
    hostEffectsOf(callee).some(({ kind }) => kind === "broadcast" || kind === "ui");
  return edgesOf(site.fn, "callees", ["call"]).some(
    ({ site: call, callee }) => call.order > site.order && !isExclusive(call, site) && refreshes(callee),
  );
}

/** Whether the function, or each caller that does not catch up, goes on to another map and leaves this one's display behind. */
export function isFollowedByTravel(site: Site, notify: FunctionInfo, depth = MAX_TRAVEL_DEPTH): boolean {
  // A test of a pointer is a formality, but a comparison or a question decides whether it is time to go.
  const decides = ({ conditions }: Site): boolean =>
    testsIn(conditions.filter((condition) => condition.kind !== "any" && !site.conditions.includes(condition))).some(
      ({ expression }) =>
        expression.kind === "binary" ||
        (expression.kind === "call" && !/^(?:Get|IsValid|HasAuthority|IsEmpty)/.test(expression.name)),
    );
  const travels = effectsOf(site.fn).some(
    ({ name, entry, chain, site: call }) =>
      name === "ServerTravel" && entry.order > site.order && ![...chain.map((step) => step.site), call].some(decides),
  );
  const callers = travels || depth === 0 ? [] : callersOf(site.fn);
  const leaving = callers.filter((call) => isFollowedByTravel(call, notify, depth - 1));
  return (
    travels || (leaving.length > 0 && callers.every((call) => leaving.includes(call) || catchesUp(call, notify, 0)))
  );
}
