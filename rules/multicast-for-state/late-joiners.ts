import { print, someWithin } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  ancestryOf,
  areKin,
  callersOf,
  defaultOf,
  deliveryOf,
  effectsOf,
  MAX_EFFECT_DEPTH,
  mayTurnOn,
  ownershipOf,
  type Rpc,
  reachAt,
  readersOf,
  type TracedEffect,
  targetOf,
  typeOf,
  type Use,
} from "../../src/model/index.ts";
import { ENDING_ACTION } from "../../src/unreal/conventions/presentation.ts";
import { ALWAYS_RELEVANT_CLASSES, CAMERA_RIG, MOVEMENT_TUNING, VIEW_TUNING } from "../../src/unreal/effects.ts";
import { NOWHERE, OTHER_CLIENT } from "../../src/unreal/machines.ts";
import { isAppliedByNotify, restoresDefault, restoresStartingState } from "./caught-up.ts";
import { isOverwrittenSoon, isPartOfBriefAction } from "./lifetime.ts";

/** Whether a player who misses the call is left with something wrong that the game shows them, or acts on. */
export function leavesLateJoinerWrong(rpc: Rpc, effect: TracedEffect): boolean {
  return (
    isPurposeOf(rpc, effect) && !endsUpRight(rpc, effect) && !mayMoveAnotherActor(effect) && isNeededByOthers(effect)
  );
}

/** Whether the change is what the RPC is for, and not another object's bookkeeping far below it. */
export function isPurposeOf(rpc: Rpc, effect: TracedEffect): boolean {
  const { chain, site, entry, kind } = effect;
  const isOwn = site.fn.owner === undefined || areKin(site.fn, entry.fn);
  const deepest = MAX_EFFECT_DEPTH - (kind === "write" ? 1 : 0) - (isOwn ? 0 : 1);
  if (chain.length > deepest || isPartOfBriefAction(rpc, effect)) return false;
  return effect.kind !== "write" || !isOverwrittenSoon(effect.write);
}

/** A late joiner starts out as the change leaves things, or is brought up to date by a notify. */
function endsUpRight(rpc: Rpc, effect: TracedEffect): boolean {
  if (effect.chain.some(({ name }) => name.startsWith("OnRep_"))) return true;
  // What a helper or an ending takes away, a late joiner mostly never had.
  if (takesAway(effect) && (effect.chain.length > 0 || ENDING_ACTION.test(rpc.name))) return true;
  return (
    (effect.kind === "write" ? restoresDefault(effect.write) : restoresStartingState(rpc, effect)) ||
    isAppliedByNotify(rpc, effect)
  );
}

/** Another actor replicates the place, attachment and physics of its root, which a local may well stand for. */
function mayMoveAnotherActor(effect: TracedEffect): boolean {
  if (effect.kind !== "lasting" || !/^(?:attachment|physics|placement)$/.test(effect.topic)) return false;
  const { fn, expression } = effect.site;
  const receiver = expression.kind === "call" ? expression.receiver : undefined;
  if (receiver && ancestryOf(fn, typeOf(fn, receiver)).includes("AActor")) return true;
  return ownershipOf(fn, receiver) !== "own" && [undefined, "GetRootComponent"].includes(targetOf(effect.site));
}

/** An actor's own player never comes late to it, so the question is what other clients do with the value. */
function isNeededByOthers(effect: TracedEffect): boolean {
  if (!(effect.machines & OTHER_CLIENT)) return false;
  if (effect.kind !== "write") return !isOnCameraRig(effect);
  const { fields } = effect.write.storage;
  const property = fields.findLast((field) => field.property)?.property;
  if ([MOVEMENT_TUNING, VIEW_TUNING].some((setting) => setting.test(fields.at(-1)?.name ?? ""))) return false;
  if (!property) return true;
  const body = new Set(effectsOf(effect.entry.fn).map(({ site }) => site.fn));
  // A read in the multicast's own run has the value that it has just been sent.
  const isLater = ({ read, machines }: Use): boolean =>
    !body.has(read.fn) && (reachAt(read).proven & machines & OTHER_CLIENT) !== NOWHERE;
  const { uses, isOpenToBlueprint } = deliveryOf(property);
  // A getter with no caller yet says what the member is for.
  const isOffered = readersOf(property).some(
    ({ fn }) =>
      fn.definition.isConst &&
      fn.declaration?.access === "public" &&
      !fn.declaration.isOverride &&
      callersOf(fn).length === 0,
  );
  return isOffered || isOpenToBlueprint || uses.some(isLater) || (addsUp(effect) && uses.length > 0);
}

function isOnCameraRig({ site: { fn, expression } }: TracedEffect): boolean {
  const receiver = expression.kind === "call" ? expression.receiver : undefined;
  return receiver !== undefined && ancestryOf(fn, typeOf(fn, receiver)).some((name) => CAMERA_RIG.includes(name));
}

/** Its result depends on the number that was there, so each call counts. */
export function addsUp(effect: TracedEffect): boolean {
  if (effect.kind !== "write") return false;
  const { operation, target, values } = effect.write;
  const isTarget = (inner: Expression): boolean => print(inner) === print(target);
  return operation === "=" ? values.some((value) => someWithin(value, isTarget)) : /^[-+*/]/.test(operation);
}

/** Whether every client has the actor wherever its player is, so that nobody comes into range of it. */
export function isAlwaysRelevant({ owner }: Rpc): boolean {
  return owner.isA(...ALWAYS_RELEVANT_CLASSES) || mayTurnOn(defaultOf(owner, "alwaysRelevant"));
}

/** Doing it twice, or to what was never there, changes nothing. */
export function takesAway(effect: TracedEffect): boolean {
  return effect.kind === "write"
    ? effect.write.operation.startsWith("Remove")
    : /^(?:DetachFrom|DestroyComponent$)/.test(effect.name);
}
