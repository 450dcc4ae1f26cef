import { someWithin, throughLocals } from "../../cpp/expressions.ts";
import type { Expression } from "../../cpp/syntax.ts";
import { BOOKKEEPING_TYPE, CLOCK_CALL, DISPOSING_CALLS, PRESENTATION_TYPE } from "../../unreal/effects.ts";
import { CLIENTS } from "../../unreal/machines.ts";
import { sendersOf } from "../calls.ts";
import type { FunctionInfo } from "../function-info.ts";
import type { Property } from "../property.ts";
import type { Rpc } from "../rpc.ts";
import { callsNamed, type Site } from "../sites.ts";
import { storageOf } from "../storage.ts";
import { ancestryOf, typeOf } from "../types.ts";
import { type Write, writesOf } from "../writes.ts";
import { effectsOf, type TracedEffect } from "./effects.ts";
import { ownershipOf } from "./lifetimes.ts";

/** What two effects share when one repeats or undoes the other. */
export function subjectOf(effect: TracedEffect): string {
  return effect.kind === "lasting" ? effect.topic : effect.name;
}

/** What a function leaves changed on clients once it, and the timers that it starts, are done. Nearest first. */
export function lastingEffectsOf(fn: FunctionInfo): TracedEffect[] {
  const changes = effectsOf(fn).filter((effect) => effect.machines & CLIENTS && isChange(effect));
  const isTimed = ({ chain, site }: TracedEffect): boolean =>
    site.lambda !== undefined || chain.some((step) => step.isDeferred || step.site.lambda);
  const subjects = (timed: boolean): string[] => changes.filter((effect) => isTimed(effect) === timed).map(subjectOf);
  const [now, later] = [subjects(false), subjects(true)];
  return changes.filter((effect) => !(now.includes(subjectOf(effect)) && later.includes(subjectOf(effect))));
}

function isChange(effect: TracedEffect): boolean {
  const { fn, expression } = effect.site;
  if (effect.chain.some(({ site }) => isOnPassingObject(site))) return false;
  if (effect.kind === "write") return holdsState(effect.write);
  if (effect.kind !== "lasting" || expression.kind !== "call") return false;
  return !isOnPassingObject(effect.site) && !isPresentation(fn, expression.receiver);
}

/** A call on something that the function has just made, such as a shell casing, and does not keep. */
function isOnPassingObject({ fn, expression }: Site): boolean {
  const receiver = expression.kind === "call" ? expression.receiver : undefined;
  return receiver?.kind === "name" && receiver.variable !== undefined && ownershipOf(fn, receiver) === "fresh";
}

function isPresentation(fn: FunctionInfo, value: Expression | undefined): boolean {
  const type = value && typeOf(fn, value);
  return [type, ...(type?.arguments ?? [])].some(
    (inner) => inner && (PRESENTATION_TYPE.test(inner.name) || ancestryOf(fn, inner).includes("UWidget")),
  );
}

function holdsState({ site: { fn }, storage, target, values }: Write): boolean {
  const [field] = storage.fields;
  if (!field?.property) return fn.owner === undefined && !storage.object;
  const { type, name } = field.property;
  if ([type, ...type.arguments].some((inner) => BOOKKEEPING_TYPE.test(inner.name))) return false;
  if (/^(?:Last|Cached|Prev(?:ious)?)[A-Z]/.test(name) || isPresentation(fn, target)) return false;
  const readsClock = (inner: Expression): boolean => inner.kind === "call" && CLOCK_CALL.test(inner.name);
  return !values.some((value) => someWithin(throughLocals(value), readsClock));
}

export function replicatedTargetOf(effect: TracedEffect): Property | undefined {
  return effect.kind === "write"
    ? effect.write.storage.fields.find(({ property }) => property?.isReplicated)?.property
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
