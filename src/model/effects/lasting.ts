import { print, someWithin, throughLocals } from "../../cpp/expressions.ts";
import type { Expression } from "../../cpp/syntax.ts";
import {
  BOOKKEEPING_TYPE,
  BRIEF_ACTION,
  CLOCK_CALL,
  DISPOSING_CALLS,
  PLAYBACK_ID,
  PRESENTATION_TYPE,
  QUERY_CALL,
  WINDS_UP,
} from "../../unreal/effects.ts";
import { CLIENTS } from "../../unreal/machines.ts";
import { sendersOf } from "../calls.ts";
import { guarantees } from "../conditions.ts";
import type { FunctionInfo } from "../function-info.ts";
import type { Property } from "../property.ts";
import type { Rpc } from "../rpc.ts";
import { callsNamed, type Site } from "../sites.ts";
import { storageOf } from "../storage.ts";
import { ancestryOf, typeOf } from "../types.ts";
import { type Write, writesOf } from "../writes.ts";
import { effectsOf, MAX_EFFECT_DEPTH, type TracedEffect } from "./effects.ts";
import { ownershipOf } from "./lifetimes.ts";
import { areKin } from "./removals.ts";

/** What two effects share when one repeats or undoes the other. */
export function subjectOf(effect: TracedEffect): string {
  return effect.kind === "lasting" ? effect.topic : effect.name;
}

/** What a function leaves changed on clients once it, and the timers that it starts, are done. Nearest first. */
export function lastingEffectsOf(fn: FunctionInfo): TracedEffect[] {
  const effects = effectsOf(fn).filter(({ machines }) => machines & CLIENTS);
  const changes = effects.filter(isChange);
  const helpers = effects.filter(({ kind, chain }) => kind === "helper" && chain.length === 0);
  const isUndone = (effect: TracedEffect, among: readonly TracedEffect[]): boolean =>
    among.some((other) => isTimed(other) !== isTimed(effect) && subjectOf(other) === subjectOf(effect));
  const undoneHelpers = helpers.filter((helper) => isUndone(helper, helpers)).map(({ site }) => site);
  return changes.filter((effect) => !isUndone(effect, changes) && !undoneHelpers.includes(effect.entry));
}

function isTimed(effect: TracedEffect): boolean {
  return [...effect.chain, effect].some((step) => step.site.lambda || (step.kind === "helper" && step.isDeferred));
}

/**
 * Whether the change is what the RPC is for. It may not be when it is far down, or part of an action that is soon over,
 * or is another object's own bookkeeping.
 */
export function isPurposeOf(rpc: Rpc, effect: TracedEffect): boolean {
  const { chain, site } = effect;
  if (chain.length > 0 && BRIEF_ACTION.test(rpc.name)) return false;
  if (effect.kind !== "write") return chain.length < MAX_EFFECT_DEPTH;
  const isOwn = site.fn.owner === undefined || areKin(site.fn, effect.entry.fn);
  return chain.length <= (isOwn ? 2 : 1) && !isWoundUp(effect.write);
}

function isWoundUp({ storage: { fields } }: Write): boolean {
  const property = fields[0]?.property;
  const overwrites = ({ storage, operation }: Write): boolean =>
    operation === "=" && storage.fields[0]?.property === property;
  return (property?.owner.functions ?? []).some(
    (fn) => WINDS_UP.test(fn.name) && !fn.rpc && fn.words.has(property?.name ?? "") && writesOf(fn).some(overwrites),
  );
}

function isChange(effect: TracedEffect): boolean {
  const { fn, expression } = effect.site;
  if (effect.chain.some(({ site }) => isOnPassingObject(site))) return false;
  if (effect.kind === "write") return holdsState(effect.write) && !fn.ancestry.includes("UAnimInstance");
  if (effect.kind === "addition") return effect.addition.pair.kind === "loose-tag";
  if (effect.kind !== "lasting" || expression.kind !== "call") return false;
  if (effect.topic === "transform" && (expression.receiver || replicatesMovement(fn))) return false;
  return !isOnPassingObject(effect.site) && !isPresentation(fn, expression.receiver);
}

function replicatesMovement({ ancestry, owner }: FunctionInfo): boolean {
  const switches = ["SetReplicateMovement", "SetReplicatingMovement", "bReplicateMovement"];
  return (
    ancestry.includes("APawn") ||
    (owner?.lineage ?? []).some(({ functions }) => functions.some((fn) => fn.mentionsAny(switches)))
  );
}

/** A call on something that the function has just made, such as a shell casing, and does not keep. */
function isOnPassingObject({ fn, expression }: Site): boolean {
  const receiver = expression.kind === "call" ? expression.receiver : undefined;
  return receiver?.kind === "name" && receiver.variable !== undefined && ownershipOf(fn, receiver) === "fresh";
}

function isPresentation(fn: FunctionInfo, value: Expression | undefined): boolean {
  const type = value && typeOf(fn, value);
  const names = value ? [type, ...(type?.arguments ?? [])].flatMap((inner) => ancestryOf(fn, inner)) : fn.ancestry;
  return names.some((name) => PRESENTATION_TYPE.test(name) || name === "UWidget");
}

export function holdsState(write: Write): boolean {
  const { site, storage, target, values } = write;
  const { fn } = site;
  const [field] = storage.fields;
  if (!field?.property) return fn.owner === undefined && !storage.object;
  const { type, name } = field.property;
  if ([type, ...type.arguments].some((inner) => BOOKKEEPING_TYPE.test(inner.name))) return false;
  if (/^(?:Last|Cached|Prev(?:ious)?)[A-Z]/.test(name) || PLAYBACK_ID.test(name)) return false;
  const readsClock = (inner: Expression): boolean => inner.kind === "call" && CLOCK_CALL.test(inner.name);
  if (values.some((value) => someWithin(throughLocals(value), readsClock))) return false;
  return !isPresentation(fn, target) && !fillsCache(write);
}

/** A pointer that is looked up when it is first needed, as any machine would look it up. */
export function fillsCache({ site, target, values: [value], operation }: Write): boolean {
  if (operation !== "=" || !value || !typeOf(site.fn, target)?.isPointer) return false;
  const name = print(target);
  const looksUp = (inner: Expression): boolean =>
    inner.kind === "call" && QUERY_CALL.test(inner.name) && inner.arguments.length === 0;
  const isTarget = (inner: Expression): boolean => print(inner) === name;
  if (value.kind === "ternary") return someWithin(value.condition, isTarget);
  const isUnset = guarantees(site.conditions, ({ expression, holds }) => !holds && someWithin(expression, isTarget));
  return (isUnset || value.kind === "cast") && someWithin(value, looksUp);
}

export function replicatedTargetOf(effect: TracedEffect): Property | undefined {
  return effect.kind === "write"
    ? effect.write.storage.fields.find(({ property }) => property?.isReplicated && !property.owner.isA("UAnimInstance"))
        ?.property
    : undefined;
}

/** Whether a notify of the class runs the same line, so that replicated state brings late joiners up to date. */
export function isRestoredByNotify(rpc: Rpc, effect: TracedEffect): boolean {
  return rpc.owner.lineage
    .flatMap(({ properties }) => properties.flatMap((property) => property.notify ?? []))
    .some((notify) => effectsOf(notify).some(({ site }) => site === effect.site));
}

/** Whether the actor is on its way out whenever the RPC is sent. */
export function precedesDisposal(rpc: Rpc, body: FunctionInfo): boolean {
  const disposes = (fn: FunctionInfo): boolean =>
    callsNamed(fn, ...DISPOSING_CALLS).some(({ expression }) => !expression.receiver);
  const senders = sendersOf(rpc);
  return disposes(body) || (senders.length > 0 && senders.every(({ fn }) => fn.owner === body.owner && disposes(fn)));
}

/** A send that passes a replicated property of the same object, which the sender has just changed. */
export function repeatedProperty(rpc: Rpc): { readonly property: Property; readonly send: Site } | undefined {
  if (rpc.parameters.length === 0) return undefined;
  for (const send of sendersOf(rpc)) {
    const { fn, expression: call } = send;
    const passed = call.receiver ? [] : call.arguments.map((value) => storageOf(fn, value));
    const property = passed
      .flatMap(
        (storage) => (storage && !storage.object && storage.fields.length === 1 && storage.fields[0]?.property) || [],
      )
      .find(
        (candidate) =>
          candidate.isReplicated &&
          writesOf(fn).some(
            ({ storage, site }) => site.order < send.order && storage.fields[0]?.property === candidate,
          ),
      );
    if (property) return { property, send };
  }
  return undefined;
}
