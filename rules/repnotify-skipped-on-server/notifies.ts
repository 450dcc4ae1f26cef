import { print, throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  callersOf,
  callsNamed,
  classOf,
  type Effect,
  effectsOf,
  type FunctionInfo,
  fillsCache,
  guarantees,
  guardedTo,
  holdsState,
  isExclusive,
  isUnseen,
  ownershipOf,
  type Property,
  provesNotNull,
  type Route,
  reachAt,
  runsAtSetUp,
  type Site,
  sendersOf,
  storesArgument,
  type TracedEffect,
  testsIn,
  type Write,
  writesOf,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { COPYING_CALLBACK } from "../../src/unreal/effects.ts";
import { CLIENTS, DEDICATED_SERVER, HOST_FOR_OTHERS, LISTEN_HOST, NOWHERE } from "../../src/unreal/machines.ts";
import { isUnheard } from "./listeners.ts";
import { isForOtherFields, isForSibling } from "./notify-inputs.ts";
import { isPolled } from "./polling.ts";

/** How many callers up a callback's work may be done. */
const MAX_CALLER_DEPTH = 2;

/** What a callback that only clients get would do on a listen host, if it ran there. */
export const hostEffectsOf: (callback: FunctionInfo) => readonly TracedEffect[] = memoize((callback: FunctionInfo) =>
  effectsOf(callback).filter((effect) => {
    if (!(effect.machines & LISTEN_HOST) || effect.kind === "helper" || effect.kind === "rpc") return false;
    if (effect.kind !== "write") return effect.name !== callback.name;
    const isClientCopy = /Client|Predict/.test(effect.name) || effect.write.storage.fields[0]?.property?.isReplicated;
    return !isClientCopy && holdsState(effect.write);
  }),
);

/** The property with a notify that a write changes. */
export function notifiedBy({ storage }: Write): Property | undefined {
  return storage.variable ? undefined : storage.fields.find(({ property }) => property?.notifyName)?.property;
}

/** A write on a listen host after which the notify's work is left undone. */
export interface Skip {
  readonly write: Write;
  readonly property: Property;
  readonly route: Route;
  /** The most visible thing that the notify would have done. */
  readonly effect: TracedEffect;
  /** False where the host may get the same result in another way. */
  readonly isPlain: boolean;
  /** The value comes from the callers, and some of them do the notify's work themselves. */
  readonly isSharedSetter: boolean;
}

export function skipAt(write: Write, notify: FunctionInfo): Skip | undefined {
  const { site, storage } = write;
  const property = notifiedBy(write);
  if (!property || !(guardedTo(site) & LISTEN_HOST)) return undefined;
  const effects = hostEffectsOf(notify).filter((effect) => !isRuledOut(effect, write, property));
  if (effects.length === 0 || (storage.object && ownershipOf(site.fn, storage.object) === "fresh")) return undefined;
  const isPartial = catchesUp(site, notify);
  // A call whose result is used may only fetch the thing that is then changed.
  const actions = effects.filter(({ kind }) => kind !== "write");
  const effect = isPartial
    ? leftOut(site.fn, notify, effects)
    : (actions.find((action) => !action.site.parent) ?? actions[0] ?? effects[0]);
  const route = effect && !isLeftToCallers(site.fn, property) ? hostRouteTo(site) : undefined;
  if (!effect || !route) return undefined;
  const isSharedSetter =
    storesArgument(write) && callersOf(site.fn).some((call) => catchesUp(call, notify, MAX_CALLER_DEPTH - 1));
  const isShownOtherwise =
    (effect.kind === "ui" || effect.kind === "broadcast") && (updatesDisplayByRpc(site.fn) || announcesHolder(write));
  const isMinor =
    isPartial || isSharedSetter || isShownOtherwise || (effect.kind === "write" && effect.chain.length > 0);
  const isInitial =
    /^Init|Init(?:iali[sz]e)?$/.test(site.fn.name) || (runsAtSetUp(site) && !/Possess/.test(route.start.name));
  const isCovered = publishesOwnState(write) || isRedoneEveryFrame(property, notify) || isPolled(effects);
  const isMoot =
    isForSibling(property, notify) ||
    isForOtherFields(write, property, notify) ||
    isResetForTravel(site.fn) ||
    effects.every((each) => each.chain.length === 0 && isUnheard(each.site));
  const isPlain = !isMinor && !isInitial && !isCovered && !isMoot;
  return { write, property, route, effect, isPlain, isSharedSetter };
}

/** A reset after which every caller changes the map, and the display with it. */
function isResetForTravel(fn: FunctionInfo): boolean {
  const callers = /^(?:Reset|Clear)/.test(fn.symbol) ? callersOf(fn) : [];
  const travels = (call: Site): boolean =>
    callsNamed(call.fn, "ServerTravel").some((travel) => travel.order > call.order && !isExclusive(travel, call));
  return callers.length > 0 && callers.every(travels);
}

/** The writer updates its owner's display by Client RPC. The host gets that too, and it may stand in for the notify's. */
function updatesDisplayByRpc(writer: FunctionInfo): boolean {
  return effectsOf(writer).some(
    (effect) =>
      effect.kind === "rpc" &&
      effect.rpc.kind === "client" &&
      effect.chain.length === 0 &&
      effect.rpc.implementations.flatMap(effectsOf).some(({ kind }) => kind === "ui"),
  );
}

/** The writer changes a plain object that it holds, and then runs a notify of its own that has the whole display redrawn. */
function announcesHolder({ site, storage: { object } }: Write): boolean {
  if (!object || classOf(site.fn, object)?.isA("AActor", "UActorComponent")) return false;
  const notifies = (site.fn.owner?.replicatedProperties ?? []).flatMap(({ notifyName }) => notifyName ?? []);
  return effectsOf(site.fn).some(
    ({ kind, chain: [first], entry }) =>
      (kind === "broadcast" || kind === "ui") &&
      notifies.includes(first?.name ?? "") &&
      entry.order > site.order &&
      !isExclusive(entry, site),
  );
}

/** A change to the scene that the notify always makes, and that a writer which copies the rest of it does not. */
function leftOut(
  writer: FunctionInfo,
  notify: FunctionInfo,
  effects: readonly TracedEffect[],
): TracedEffect | undefined {
  const done = effectsOf(writer);
  if (!done.some(doesWorkOf(notify)) || done.some(({ kind, name }) => kind === "rpc" || name === notify.symbol))
    return undefined;
  return effects.find(
    ({ kind, name, entry }) =>
      kind === "lasting" && testsIn(entry.conditions).length === 0 && !done.some((other) => other.name === name),
  );
}

/** The notify does this only for other values than the constant that is written. */
function isRuledOut(
  { entry }: TracedEffect,
  { operation, values: [value], target }: Write,
  property: Property,
): boolean {
  const isProperty = (inner: Expression): boolean => "name" in inner && inner.name === property.name;
  if (operation !== "=" || !value || !isProperty(target)) return false;
  const isEnumerator = (inner: Expression): boolean => inner.kind === "name" && inner.scope !== "";
  return guarantees(entry.conditions, ({ expression: test, holds }) => {
    if (value.kind === "literal" && isProperty(test)) return holds === /^(?:false|nullptr|NULL|0)$/.test(value.value);
    if (test.kind !== "binary" || !/^[=!]=$/.test(test.operator) || !isProperty(test.left)) return false;
    if (!isEnumerator(test.right) || !isEnumerator(value)) return false;
    return (print(test.right) === print(value)) !== (holds === (test.operator === "=="));
  });
}

/** Each caller changes the property too, and so is where the notify belongs. */
function isLeftToCallers(fn: FunctionInfo, property: Property): boolean {
  if (fn.hasSpecifier("BlueprintCallable")) return false;
  const callers = callersOf(fn);
  const writesToo = (caller: FunctionInfo): boolean =>
    caller !== fn &&
    !caller.isConstructor &&
    caller.words.has(property.name) &&
    writesOf(caller).some((write) => notifiedBy(write) === property);
  return callers.length > 0 && callers.every((caller) => writesToo(caller.fn));
}

/** The value is read from the object's live state, which the notify is there to reproduce on clients. */
function publishesOwnState({ values: [written] }: Write): boolean {
  const value = written && throughLocals(written);
  return value?.kind === "call" && /^Get\w*(?:Transform|Location|Rotation|Velocity|Height|Radius)$/.test(value.name);
}

function isRedoneEveryFrame({ owner }: Property, notify: FunctionInfo): boolean {
  const isWanted = doesWorkOf(notify);
  return ["Tick", "TickComponent"]
    .flatMap((name) => owner.definitionsOf(name))
    .some(
      (tick) =>
        !tick.words.has(notify.symbol) &&
        effectsOf(tick).some((effect) => effect.kind === "broadcast" && isWanted(effect)),
    );
}

/** How a listen host comes to run a site, unless that is only to build, copy or tear down the object. */
export function hostRouteTo(site: Site): Route | undefined {
  const { routes } = reachAt(site);
  const onHost = routes.filter(
    ({ machines, origin, start }) =>
      machines & LISTEN_HOST && !/^(?:constructor|teardown)$/.test(origin.kind) && !COPYING_CALLBACK.test(start.name),
  );
  const proven = onHost.find(({ isProven }) => isProven);
  // Code that is known to run on clients alone is not taken to the server by a caller that may not exist.
  return proven ?? (routes.some(({ isProven, machines }) => isProven && machines & CLIENTS) ? undefined : onHost[0]);
}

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
    (effect) => !isExclusive(effect.entry, site) || (effect.machines & LISTEN_HOST) === NOWHERE,
  );
  if (around.some(isWanted) || around.some(sendsWanted)) return true;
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

const doesWorkOf = memoize((callback: FunctionInfo): ((effect: TracedEffect) => boolean) => {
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

/** Whether a dedicated server could run the notify too: it sends no RPC, and uses no widget without testing for it. */
export function isSafeOnServer(notify: FunctionInfo): boolean {
  return effectsOf(notify).every(({ kind, machines, site: { expression, conditions } }) => {
    if (!(machines & DEDICATED_SERVER)) return true;
    if (kind !== "ui") return kind !== "rpc";
    return (
      expression.kind === "call" && expression.receiver !== undefined && provesNotNull(conditions, expression.receiver)
    );
  });
}
