import { isBoolLiteral, print, someWithin, throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Call } from "../../src/facts/cpp/syntax.ts";
import {
  areKin,
  bindingsOf,
  callsNamed,
  effectsOf,
  type FunctionInfo,
  isExclusive,
  isTimed,
  lastingEffectsOf,
  MAX_EFFECT_DEPTH,
  numberOf,
  type Route,
  type Rpc,
  reachAt,
  type Site,
  sendersOf,
  subjectOf,
  type TracedEffect,
  undoes,
  type Write,
  writersOf,
} from "../../src/model/index.ts";
import {
  BRIEF_ACTION,
  ENDING_ACTION,
  ENDS_ANIMATION,
  RESPAWNING_CALL,
} from "../../src/unreal/conventions/presentation.ts";
import { DISPOSING_CALLS } from "../../src/unreal/effects.ts";
import { EVERYWHERE, OTHER_CLIENT, SERVER } from "../../src/unreal/machines.ts";
import { repetitionsAbove } from "../shared/sending/repetition.ts";

/** Whether the actor is on its way out whenever the RPC is sent. */
export function precedesDisposal(rpc: Rpc, body: FunctionInfo): boolean {
  const senders = sendersOf(rpc);
  const respawnsLater = (fn: FunctionInfo, depth: number): boolean =>
    body.ancestry.includes("APawn") &&
    effectsOf(fn).some(
      (effect) => effect.chain.length <= depth && isTimed(effect) && RESPAWNING_CALL.test(effect.name),
    );
  const endsLife = (send: Site<Call>): boolean =>
    (send.fn.owner === body.owner && [send.fn, ...overridesCalling(send.fn)].some(disposes)) ||
    disposesOfReceiver(send) ||
    respawnsLater(send.fn, 1);
  return disposes(body) || respawnsLater(body, MAX_EFFECT_DEPTH) || (senders.length > 0 && senders.every(endsLife));
}

/** Another object sends the RPC, and ends the life of the actor that it sends it on. */
function disposesOfReceiver(send: Site<Call>): boolean {
  const { receiver } = send.expression;
  const isSame = ({ expression: { receiver: other } }: Site<Call>): boolean =>
    receiver !== undefined && other !== undefined && print(other) === print(receiver);
  return callsNamed(send.fn, ...DISPOSING_CALLS).some((call) => isSame(call) && !isExclusive(call, send));
}

/** A call on the object itself or, in a component, on its actor. */
function isOnOwnActor({ fn, expression }: Site): boolean {
  if (expression.kind !== "call") return false;
  let actor = expression.receiver && throughLocals(expression.receiver);
  while (actor?.kind === "cast") actor = throughLocals(actor.operand);
  if (!actor || actor.kind === "this") return true;
  return (
    actor.kind === "call" && actor.name === "GetOwner" && !actor.receiver && fn.ancestry.includes("UActorComponent")
  );
}

/** Itself, or by a timer that it starts. */
function disposes(fn: FunctionInfo): boolean {
  return effectsOf(fn).some((effect) => {
    const { name, chain, site } = effect;
    const isOnSelf = isOnOwnActor(site) && staysInClass(effect);
    return DISPOSING_CALLS.includes(name) && isOnSelf && (chain.length === 0 || isTimed(effect));
  });
}

function overridesCalling({ owner, name }: FunctionInfo): FunctionInfo[] {
  return (owner?.descendants ?? [])
    .flatMap((info) => info.definitionsOf(name))
    .filter((override) => callsNamed(override, name).length > 0);
}

function staysInClass({ chain, site, entry }: TracedEffect): boolean {
  return [...chain.map((step) => step.site), site].every(({ fn }) => areKin(fn, entry.fn));
}

/**
 * `StopX` changes back what `StartX` changed. Whoever missed both is right, and whoever arrives between them is put
 * right by the second.
 */
export function isPartOfEpisode(rpc: Rpc, changes: readonly TracedEffect[]): boolean {
  const ends = (start: Rpc, end: Rpc): boolean => ENDING_ACTION.test(end.name) && undoes(start.name, end.name);
  const subjects = changes.map(subjectOf);
  return rpc.owner.rpcs
    .filter((other) => other.kind === "multicast" && (ends(other, rpc) || ends(rpc, other)))
    .flatMap(({ implementation }) => (implementation ? lastingEffectsOf(implementation) : []))
    .some((effect) => staysInClass(effect) && subjects.includes(subjectOf(effect)));
}

/** Whether a machine that missed the write sets the member for itself before long: each frame, or as an animation ends. */
export function isOverwrittenSoon({ storage: { fields } }: Write): boolean {
  const property = fields[0]?.property;
  const machines = property?.isReplicated ? SERVER : OTHER_CLIENT;
  const isAfresh = ({ operation, values, target }: Write): boolean =>
    /^(?:=|Empty|Reset)$/.test(operation) &&
    !values.some((value) => someWithin(value, (inner) => print(inner) === print(target)));
  const isRecurring = ({ origin, start }: Route): boolean =>
    origin.kind === "tick" || start.ancestry.includes("UAnimNotify") || start.name.startsWith("AnimNotify_");
  return (property ? writersOf(property) : []).some(
    (other) =>
      isAfresh(other) &&
      (ENDS_ANIMATION.test(other.site.fn.name) ||
        reachAt(other.site).routes.some(
          (route) => route.machines & machines && route.steps.length < 3 && isRecurring(route),
        )),
  );
}

/** It belongs to an action that is over in a moment, by the RPC's name or by the montage that plays with it. */
export function isPartOfBriefAction(rpc: Rpc, effect: TracedEffect): boolean {
  const playsMontage = effectsOf(effect.entry.fn).some(
    (other) => other.kind === "momentary" && other.topic === "montage",
  );
  if (!BRIEF_ACTION.test(rpc.name)) return false;
  return (
    effect.chain.length > 0 || (effect.kind === "write" && (playsMontage || !effect.write.storage.fields[0]?.property))
  );
}

/** Whether the next frame, or a short looping timer, sends it again, so that a missed call is soon made up for. */
export function isSentAgainSoon(rpc: Rpc, changes: readonly TracedEffect[]): boolean {
  if (changes.some((effect) => effect.kind === "write" && effect.write.operation !== "=")) return false;
  const relayed = ({ fn }: Site): readonly Site<Call>[] => (fn.rpc?.kind === "server" ? sendersOf(fn.rpc) : []);
  const isOnTimer = ({ fn }: Site): boolean =>
    bindingsOf(fn).some(({ kind, site }) => kind === "timer" && loopsSoon(site));
  // A reliable one is more often sent on a change, so nothing may be tested on the way to it.
  const isEveryFrame = (send: Site<Call>): boolean =>
    repetitionsAbove(send, EVERYWHERE).some(
      ({ frequentStart, gate }) => (gate === "open" || !rpc.isReliable) && !frequentStart.isActionEvent,
    );
  return sendersOf(rpc)
    .flatMap((send) => [send, ...relayed(send)])
    .some((send) => isOnTimer(send) || isEveryFrame(send));
}

/** A late joiner hardly notices a wait this long. */
const RESEND_SECONDS = 2;

function loopsSoon({ fn, expression: { arguments: values } }: Site<Call>): boolean {
  const flag = values.findIndex((value) => isBoolLiteral(value, true));
  return flag > 0 && (numberOf(fn, values[flag - 1]) ?? 0) <= RESEND_SECONDS;
}
