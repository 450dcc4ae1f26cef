import { someWithin, throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  callersOf,
  couldBlueprint,
  effectsOf,
  type FunctionInfo,
  guardedTo,
  isNeverSent,
  isUnused,
  ownershipOf,
  type Property,
  phaseOf,
  type Route,
  type Site,
  storesArgument,
  type TracedEffect,
  testsIn,
  type Write,
  writesOf,
} from "../../src/model/index.ts";
import { INITIALISER } from "../../src/unreal/conventions/presentation.ts";
import { isWithin, LISTEN_HOST, SERVER } from "../../src/unreal/machines.ts";
import { isForOtherValues } from "../shared/notified-values.ts";
import {
  catchesUp,
  doesWorkOf,
  isFollowedByTravel,
  isRefreshedOnHost,
  MAX_CALLER_DEPTH,
  runsAnotherNotify,
  updatesDisplayByRpc,
} from "./catching-up.ts";
import { hostEffectsOf, hostRouteTo, isNeededOnHost, notifiedBy } from "./host-work.ts";
import { isForOtherFields, isForSibling } from "./notify-inputs.ts";

/** A write on a listen host after which the notify's work is left undone. */
export interface Skip {
  readonly write: Write;
  readonly property: Property;
  readonly route: Route;
  /** The most visible thing that the notify would have done. */
  readonly effect: TracedEffect;
  /** Whether the code shows the host being left with something else than clients have. */
  readonly isHarmful: boolean;
  /** The value comes from the callers, and some of them do the notify's work themselves. */
  readonly isSharedSetter: boolean;
}

export function skipAt(write: Write, notify: FunctionInfo): Skip | undefined {
  const { site, storage } = write;
  const property = notifiedBy(write);
  if (!property || !(guardedTo(site) & LISTEN_HOST) || isNeverSent(property)) return undefined;
  const values = asCalled(write);
  const effects = hostEffectsOf(notify).filter(
    (effect) => !values.every((each) => isForOtherValues(effect, each, property)) && !isRefreshedOnHost(effect, notify),
  );
  if (effects.length === 0 || (storage.object && ownershipOf(site.fn, storage.object) === "fresh")) return undefined;
  const isPartial = catchesUp(site, notify);
  const effect = isPartial ? leftOut(site.fn, notify, effects) : mostTelling(effects);
  const route = effect && !isLeftToCallers(site.fn, property) ? hostRouteTo(site) : undefined;
  if (!effect || !route) return undefined;
  const isSharedSetter =
    storesArgument(write) && callersOf(site.fn).some((call) => catchesUp(call, notify, MAX_CALLER_DEPTH - 1));
  const isNeeded =
    isNeededOnHost(effect) && !isForSibling(property, notify) && !isForOtherFields(write, property, notify);
  const isForDisplay = effect.kind === "ui" || effect.kind === "broadcast";
  const isPartlyRefreshed = effectsOf(notify).some((each) => isRefreshedOnHost(each, notify));
  const mayGetIt =
    isPartial ||
    isPartlyRefreshed ||
    isSharedSetter ||
    publishesOwnState(write) ||
    rebuildsSource(effect, write) ||
    (isForDisplay && (updatesDisplayByRpc(site.fn) || runsAnotherNotify(site, notify)));
  // A function that tests authority is written to be called, and its caller may be on its way.
  const isUncalled = route.origin.kind === "unseen" ? isUnused(site.fn) : isOnlyOffered(route, write);
  const isDead = isUncalled && !isWithin(guardedTo(site), SERVER);
  const isHarmful = isNeeded && !mayGetIt && !isDead && !isFirstValue(site, route) && !isFollowedByTravel(site, notify);
  return { write, property, route, effect, isHarmful, isSharedSetter };
}

/** Only Blueprint could call it, and it edits one element or field, which the notify may not be there for. */
function isOnlyOffered({ origin, steps }: Route, write: Write): boolean {
  return origin.kind === "blueprint" && steps.length === 0 && (write.target.kind !== "name" || write.operation !== "=");
}

/** A setter's write, once for each caller and with what that passes. Blueprint may pass anything. */
function asCalled(write: Write): Write[] {
  const {
    site,
    values: [value],
  } = write;
  const index = value?.kind === "name" && storesArgument(write) ? value.variable?.parameterIndex : undefined;
  const calls = index === undefined || couldBlueprint.call(site.fn) ? [] : callersOf(site.fn);
  if (index === undefined || calls.length === 0) return [write];
  return calls.map(({ expression }) => ({ ...write, values: expression.arguments.slice(index, index + 1) }));
}

/** What is needed comes first. A call whose result is used may only fetch the thing that is then changed. */
function mostTelling(effects: readonly TracedEffect[]): TracedEffect | undefined {
  const rank = ({ kind, site }: TracedEffect): number => (kind === "write" ? 2 : site.parent ? 1 : 0);
  const ranked = effects.toSorted((left, right) => rank(left) - rank(right));
  return ranked.find(isNeededOnHost) ?? ranked[0];
}

/** The host's display is built after it, and starts from this value. Possession comes later than that. */
function isFirstValue(site: Site, route: Route): boolean {
  const isSetUp = (each: Site): boolean => phaseOf(each) === "set-up";
  return (
    INITIALISER.test(site.fn.name) ||
    (isSetUp(site) && callersOf(site.fn).every(isSetUp) && !/Possess/.test(route.start.name))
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

/** The notify unpacks the property into the very member that the server packed it from. */
function rebuildsSource(effect: TracedEffect, { site, values }: Write): boolean {
  const sources = [...values, ...(site.loop?.elements.flatMap(({ elementOf }) => elementOf ?? []) ?? [])];
  const isTarget = (inner: Expression): boolean => inner.kind === "name" && inner.name === effect.name;
  return effect.kind === "write" && sources.some((source) => someWithin(throughLocals(source), isTarget));
}

/** The value is read from the object's live state, which the notify is there to reproduce on clients. */
function publishesOwnState({ values: [written] }: Write): boolean {
  const value = written && throughLocals(written);
  return value?.kind === "call" && /^Get\w*(?:Transform|Location|Rotation|Velocity|Height|Radius)$/.test(value.name);
}
