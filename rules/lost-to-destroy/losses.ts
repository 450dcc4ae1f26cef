import { print } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  type Condition,
  type Effect,
  effectsOf,
  type FunctionInfo,
  familyOf,
  isExclusive,
  isTimed,
  machinesPassing,
  type Site,
  type TracedEffect,
  testsIn,
} from "../../src/model/index.ts";
import { PLAYING_CALL } from "../../src/unreal/conventions/presentation.ts";
import { CLIENTS, EVERYWHERE, SERVER } from "../../src/unreal/machines.ts";
import { CUE_EXECUTION } from "../../src/unreal/presentation.ts";
import { isForOtherValues } from "../shared/notified-values.ts";

/** Something that the server sends on an actor too late, and the work that clients miss by it. */
export interface Loss {
  /** The call of an unreliable multicast, or the write of a property. */
  readonly sent: TracedEffect;
  /** The multicast's body, or the property's notify. */
  readonly receiver: FunctionInfo;
  readonly missed: TracedEffect;
}

export function lossesBefore(destroy: Site): Loss[] {
  const actor = objectOf(destroy);
  return effectsOf(destroy.fn).flatMap((sent) => {
    const receiver = receiverOf(sent);
    if (!receiver?.ancestry.includes("AActor") || !(sent.machines & SERVER) || !precedes(sent, destroy)) return [];
    const [outermost, ...inner] = [...sent.chain, sent].map(objectActedOn);
    if (outermost !== actor || inner.some((object) => object !== "this")) return [];
    const missed = effectsOf(receiver).find(
      (effect) => outlivesActor(effect) && followsFrom(sent, effect) && !isDoneAtTeardown(receiver, effect),
    );
    return missed ? [{ sent, receiver, missed }] : [];
  });
}

/** A gameplay cue goes out by an unreliable multicast of the ability system, and so dies with the actor that has it. */
export function cueLostTo(destroy: Site): TracedEffect | undefined {
  const { fn } = destroy;
  const hasOwnSystem = (name: string): boolean =>
    (fn.owner?.lineage ?? [])
      .flatMap(({ constructors }) => constructors)
      .some(({ words }) => words.has(name) && words.has("CreateDefaultSubobject"));
  if (objectOf(destroy) !== "this" || !fn.ancestry.includes("AActor")) return undefined;
  return effectsOf(fn).find(
    (sent) =>
      sent.name === CUE_EXECUTION &&
      sent.machines & SERVER &&
      sent.chain.every((call) => objectActedOn(call) === "this") &&
      hasOwnSystem(objectActedOn(sent)) &&
      precedes(sent, destroy),
  );
}

function receiverOf(effect: TracedEffect): FunctionInfo | undefined {
  if (effect.kind === "write") return effect.write.storage.fields[0]?.property?.notify;
  return effect.kind === "rpc" && effect.rpc.kind === "multicast" && !effect.rpc.isReliable
    ? effect.rpc.implementation
    : undefined;
}

/** In the same frame, and with no test between them that could spare the actor. */
function precedes(sent: TracedEffect, destroy: Site): boolean {
  const { entry } = sent;
  if (isTimed(sent) || destroy.lambda || entry.order > destroy.order || isExclusive(entry, destroy)) return false;
  const isMachineTest = (condition: Condition): boolean =>
    testsIn([condition]).every((test) => machinesPassing(destroy.fn, [test]) !== EVERYWHERE);
  return destroy.conditions.every(
    (condition) => entry.conditions.includes(condition) || condition.kind === "any" || isMachineTest(condition),
  );
}

/** Whether a notify does this for the value that is written. */
function followsFrom(sent: TracedEffect, effect: TracedEffect): boolean {
  if (sent.kind !== "write") return true;
  const property = sent.write.storage.fields[0]?.property;
  return !property || !isForOtherValues(effect, sent.write, property);
}

function objectOf({ expression }: Site): string {
  return nameOf(expression.kind === "call" ? expression.receiver : undefined);
}

function objectActedOn(effect: Effect): string {
  return effect.kind === "write" ? nameOf(effect.write.storage.object) : objectOf(effect.site);
}

function nameOf(object: Expression | undefined): string {
  return object ? print(object) : "this";
}

/** What is changed on the actor itself goes with it, and nobody misses it. */
function outlivesActor(effect: TracedEffect): boolean {
  if (!(effect.machines & CLIENTS)) return false;
  if (effect.kind === "momentary")
    return effect.topic !== "montage" && !/Attached$|^(?:Play|Activate)$/.test(effect.name);
  if (effect.kind === "removal")
    return effect.removal.pair.kind === "loose-tag" || effect.removal.pair.kind === "input-context";
  return effect.kind === "opaque" && PLAYING_CALL.test(effect.name);
}

function isDoneAtTeardown({ owner }: FunctionInfo, { name }: TracedEffect): boolean {
  return (owner ? familyOf(owner) : [])
    .flatMap((info) => [...info.definitionsOf("EndPlay"), ...info.definitionsOf("Destroyed")])
    .flatMap(effectsOf)
    .some((effect) => effect.name === name && effect.machines & CLIENTS);
}
