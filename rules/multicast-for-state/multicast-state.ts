import { isBoolLiteral, print } from "../../src/facts/cpp/expressions.ts";
import type { Call } from "../../src/facts/cpp/syntax.ts";
import {
  areKin,
  callsNamed,
  effectsOf,
  type FunctionInfo,
  guardedTo,
  isKind,
  lastingEffectsOf,
  MAX_EFFECT_DEPTH,
  numberOf,
  ownEffectsOf,
  type Property,
  type Rpc,
  reachAt,
  type Site,
  sendersOf,
  storageOf,
  type TracedEffect,
  type Write,
  waysInto,
  writesOf,
} from "../../src/model/index.ts";
import { BRIEF_ACTION, REPLICATED_ACTOR_CALL, RESEND_SECONDS, WINDS_UP } from "../../src/unreal/effects.ts";
import { EVERYWHERE, NOWHERE, SERVER } from "../../src/unreal/machines.ts";
import { gateAt } from "../shared/sending/gates.ts";
import { repetitionsAbove } from "../shared/sending/repetition.ts";
import { isAppliedByNotify, notifyEffectsOf, restoresStartingState } from "./caught-up.ts";
import { isLostOnNobody, isOnlyLetGo } from "./late-joiners.ts";
import { isRecomputedByTick } from "./short-lived.ts";

/**
 * Whether the change is what the RPC is for. It may not be when it is far down, or part of an action that is soon over,
 * or is another object's own bookkeeping.
 */
export function isPurposeOf(rpc: Rpc, effect: TracedEffect): boolean {
  const { chain, site } = effect;
  if (chain.length > 0 && BRIEF_ACTION.test(rpc.name)) return false;
  const isRepeat = replicatedTargetOf(effect) !== undefined || isReplicatedByEngine(effect);
  if (!isRepeat && [isLostOnNobody, restoresStartingState, isAppliedByNotify].some((test) => test(rpc, effect)))
    return false;
  const isOwn = site.fn.owner === undefined || areKin(site.fn, effect.entry.fn);
  if (effect.kind !== "write") return isOwn || chain.length < MAX_EFFECT_DEPTH;
  if (!isOwn && isOnlyLetGo(effect.write, effect)) return false;
  const { operation, storage } = effect.write;
  if (chain.some(({ isDeferred }) => isDeferred) && operation !== "=") return false;
  const playsMontage = effectsOf(effect.entry.fn).some(
    (other) => other.kind === "momentary" && other.topic === "montage",
  );
  if (BRIEF_ACTION.test(rpc.name) && operation === "=" && (playsMontage || !storage.fields[0]?.property)) return false;
  // What an action takes back as it ends, a late joiner never had.
  if (operation.startsWith("Remove") && (chain.length > 0 || /Stop|Reset|End|Finish/.test(rpc.name))) return false;
  if (storage.fields[0]?.property?.owner.isA("UAnimInstance") || remembersPose(effect.write)) return false;
  return chain.length <= (isOwn ? 2 : 1) && !isWoundUp(effect.write) && !isRecomputedByTick(rpc, effect.write);
}

/** Each machine notes where something stands, as the start of an animation. */
function remembersPose({ values: [value] }: Write): boolean {
  return value?.kind === "call" && /^Get(?:Relative|Component)(?:Location|Rotation|Transform)$/.test(value.name);
}

/** Whether the server makes a call on the actor itself whose result the engine replicates. */
export function isReplicatedByEngine({ kind, name, site, entry, machines }: TracedEffect): boolean {
  if (kind !== "lasting" || !REPLICATED_ACTOR_CALL.test(name) || (machines & SERVER) !== SERVER) return false;
  return (
    isKind(site, "call") &&
    !site.expression.receiver &&
    site.fn.ancestry.includes("AActor") &&
    areKin(site.fn, entry.fn) &&
    !isAlsoSetByClients(site.fn, name)
  );
}

/** Once clients have changed their own copy, the server's unchanged value is never sent to put it right. */
function isAlsoSetByClients({ owner }: FunctionInfo, setter: string): boolean {
  return (owner?.lineage ?? [])
    .flatMap((info) => info.definitionsOf("BeginPlay"))
    .flatMap((fn) => callsNamed(fn, setter))
    .some((site) => !site.expression.receiver && (guardedTo(site) & SERVER) === NOWHERE);
}

function isWoundUp({ storage: { fields } }: Write): boolean {
  const property = fields[0]?.property;
  const overwrites = ({ storage, operation }: Write): boolean =>
    /^(?:=|Empty|Reset)$/.test(operation) && storage.fields[0]?.property === property;
  return (property?.owner.functions ?? []).some(
    (fn) => WINDS_UP.test(fn.name) && !fn.rpc && fn.words.has(property?.name ?? "") && writesOf(fn).some(overwrites),
  );
}

export function replicatedTargetOf(effect: TracedEffect): Property | undefined {
  return effect.kind === "write"
    ? effect.write.storage.fields.find(({ property }) => property?.isReplicated && !property.owner.isA("UAnimInstance"))
        ?.property
    : undefined;
}

/** Whether a notify of the class runs the same line, so that replicated state brings late joiners up to date. */
export function isRestoredByNotify(rpc: Rpc, effect: TracedEffect): boolean {
  return notifyEffectsOf(rpc).some(({ site }) => site === effect.site);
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

/** An RPC that is sent over and over soon brings a late joiner up to date by itself. */
export function isStream(rpc: Rpc): boolean {
  const relayed = ({ fn }: Site): readonly Site<Call>[] => (fn.rpc?.kind === "server" ? sendersOf(fn.rpc) : []);
  // A reliable one is more often sent on a change, so nothing may be tested on the way to it.
  const isRepeated = (send: Site<Call>): boolean =>
    rpc.isReliable
      ? repetitionsAbove(send, EVERYWHERE).some(({ pulse, gate }) => gate === "open" && !pulse.isActionEvent) ||
        (isResentSoon(send) && onlyOverwrites(rpc))
      : reachAt(send).routes.some(({ origin }) => origin.kind === "tick") || isOnLoopingTimer(send.fn, 1);
  return sendersOf(rpc).some((send) => [send, ...relayed(send)].some(isRepeated));
}

function isResentSoon(send: Site<Call>): boolean {
  const loopsSoon = ({ fn, expression: { arguments: values } }: Site<Call>): boolean => {
    const flag = values.findIndex((value) => isBoolLiteral(value, true));
    return flag > 0 && (numberOf(fn, values[flag - 1]) || Number.POSITIVE_INFINITY) <= RESEND_SECONDS;
  };
  return (
    waysInto(send.fn).entrances.some(({ kind, binding }) => kind === "timer" && binding && loopsSoon(binding.site)) &&
    gateAt(send) === "open"
  );
}

/** The next call makes up for a missed one only if nothing adds up. */
function onlyOverwrites(rpc: Rpc): boolean {
  return rpc.implementations
    .flatMap(lastingEffectsOf)
    .every((effect) => (effect.kind === "write" ? effect.write.operation === "=" : effect.name.startsWith("Set")));
}

function isOnLoopingTimer(fn: FunctionInfo, callsUp: number): boolean {
  return waysInto(fn).entrances.some(({ kind, site, binding }) =>
    kind === "timer"
      ? binding?.site.expression.arguments.some((value) => isBoolLiteral(value, true))
      : kind === "call" && callsUp > 0 && isOnLoopingTimer(site.fn, callsUp - 1),
  );
}

/** An unreliable copy of replicated state hurries it along, and the property still catches up whoever missed it. */
export function isFastPath(rpc: Rpc): boolean {
  const feedsReplication = (body: FunctionInfo): boolean =>
    ownEffectsOf(body).some(({ name }) => name.startsWith("OnRep_")) ||
    lastingEffectsOf(body).some((effect) => replicatedTargetOf(effect) && isPurposeOf(rpc, effect));
  return rpc.implementations.some(
    (body) => (!rpc.isReliable && feedsReplication(body)) || givesTickHeadStart(rpc, body),
  );
}

/** It sets only values, and gives one both to a replicated property and to a field that the tick soon works out itself. */
function givesTickHeadStart(rpc: Rpc, body: FunctionInfo): boolean {
  const changes = lastingEffectsOf(body);
  const writes = changes.flatMap((effect) => (effect.kind === "write" ? [effect.write] : []));
  const sourceOf = ({ values }: Write): string => values.map((value) => print(value)).join();
  const isReplicated = ({ storage }: Write): boolean => storage.fields[0]?.property?.isReplicated ?? false;
  const copied = writes.filter(isReplicated).map(sourceOf);
  return (
    writes.length === changes.length &&
    writes.some((write) => !isReplicated(write) && copied.includes(sourceOf(write)) && isRecomputedByTick(rpc, write))
  );
}
