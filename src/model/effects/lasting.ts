import { print, someWithin, throughLocals } from "../../facts/cpp/expressions.ts";
import type { Expression } from "../../facts/cpp/syntax.ts";
import {
  BOOKKEEPING_TYPE,
  CLOCK_CALL,
  momentaryTopicOf,
  PLAYBACK_ID,
  PRESENTATION_TYPE,
  QUERY_CALL,
} from "../../unreal/effects.ts";
import { CLIENTS } from "../../unreal/machines.ts";
import { guarantees } from "../flow/conditions.ts";
import type { Site } from "../flow/sites.ts";
import type { Write } from "../flow/writes.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { ancestryOf, typeOf } from "../symbols/types.ts";
import { effectsOf, type TracedEffect } from "./effects.ts";
import { ownershipOf } from "./lifetimes.ts";

/** What two effects share when one repeats or undoes the other. */
export function subjectOf(effect: TracedEffect): string {
  return effect.kind === "lasting" ? effect.topic : effect.name;
}

/** What a function leaves changed on clients once it, and the timers that it starts, are done. Nearest first. */
export function lastingEffectsOf(fn: FunctionInfo): TracedEffect[] {
  const effects = effectsOf(fn).filter(({ machines }) => machines & CLIENTS);
  const changes = effects.filter(isChange);
  const helpers = effects.filter(({ kind }) => kind === "helper");
  const isUndone = (effect: TracedEffect, among: readonly TracedEffect[]): boolean =>
    among.some((other) => isTimed(other) !== isTimed(effect) && subjectOf(other) === subjectOf(effect));
  const undoneHelpers = helpers.filter((helper) => isUndone(helper, helpers)).map(({ site }) => site);
  return changes.filter(
    (effect) => !isUndone(effect, changes) && !effect.chain.some(({ site }) => undoneHelpers.includes(site)),
  );
}

export function isTimed(effect: TracedEffect): boolean {
  return [...effect.chain, effect].some((step) => step.site.lambda || (step.kind === "helper" && step.isDeferred));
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
  if (receiver?.kind !== "name" || !receiver.variable) return false;
  const made = throughLocals(receiver);
  // A component goes on drawing with the material instance that it makes.
  const isKeptByMaker = made.kind === "call" && made.receiver !== undefined && made.name.includes("MaterialInstance");
  return !isKeptByMaker && ownershipOf(fn, receiver) === "fresh";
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
  if (!field) return false;
  const { name, property } = field;
  // A member that the repository does not declare is the engine's, and counts on this actor and its own parts.
  if (!property && !(write.operation.endsWith("=") && /own|unknown/.test(ownershipOf(fn, storage.object))))
    return false;
  const types = property ? [property.type, ...property.type.arguments] : [];
  if (types.some((type) => BOOKKEEPING_TYPE.test(type.name))) return false;
  if (/^(?:Last|Cached|Prev(?:ious)?)[A-Z]/.test(name) || PLAYBACK_ID.test(name)) return false;
  const isPassing = (inner: Expression): boolean =>
    inner.kind === "call" && (CLOCK_CALL.test(inner.name) || momentaryTopicOf(inner.name) !== undefined);
  if (values.some((value) => someWithin(throughLocals(value), isPassing))) return false;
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
