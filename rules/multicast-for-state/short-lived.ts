import { print, throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Call } from "../../src/facts/cpp/syntax.ts";
import {
  areKin,
  callsNamed,
  effectsOf,
  type FunctionInfo,
  isExclusive,
  isTimed,
  lastingEffectsOf,
  MAX_EFFECT_DEPTH,
  numberOf,
  type Rpc,
  type Site,
  sendersOf,
  subjectOf,
  type TracedEffect,
  undoes,
  type Write,
  writesOf,
} from "../../src/model/index.ts";
import { DISPOSING_CALLS, ENDING_ACTION, RESPAWNING_CALL, SHORT_LIFE_SECONDS } from "../../src/unreal/effects.ts";
import { OTHER_CLIENT, SERVER } from "../../src/unreal/machines.ts";
import { gateAt } from "../shared/sending/gates.ts";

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

/** The actor is given only a few seconds as it starts, as a projectile is. */
export function hasShortLife({ owner }: Rpc): boolean {
  const spansIn = (fn: FunctionInfo): (number | undefined)[] => [
    ...writesOf(fn).flatMap(({ target, values }) =>
      print(target) === "InitialLifeSpan" ? [numberOf(fn, values[0])] : [],
    ),
    ...callsNamed(fn, "SetLifeSpan").flatMap(({ expression: call }) =>
      call.receiver ? [] : [numberOf(fn, call.arguments[0])],
    ),
  ];
  const [seconds] = owner.lineage
    .flatMap((info) => [...info.definitionsOf("BeginPlay"), ...info.constructors])
    .filter((fn) => fn.mentionsAny(["InitialLifeSpan", "SetLifeSpan"]))
    .flatMap(spansIn);
  return seconds !== undefined && seconds > 0 && seconds <= SHORT_LIFE_SECONDS;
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

/** `StopX` changes back what `StartX` changed. Whoever missed both is right, and `StartX` is the place to mend. */
export function endsSiblingsState(rpc: Rpc, changes: readonly TracedEffect[]): boolean {
  if (!ENDING_ACTION.test(rpc.name)) return false;
  const subjects = changes.map(subjectOf);
  return rpc.owner.rpcs
    .filter((other) => other.kind === "multicast" && undoes(other.name, rpc.name))
    .flatMap(({ implementation }) => (implementation ? lastingEffectsOf(implementation) : []))
    .some((effect) => staysInClass(effect) && subjects.includes(subjectOf(effect)));
}

/** The multicast follows an entry out of a replicated list. A late joiner never gets the entry, so has nothing to undo. */
export function tearsDownReplicatedEntry(changes: readonly TracedEffect[]): boolean {
  return changes.some(
    (effect) =>
      effect.kind === "write" &&
      effect.write.operation.startsWith("Remove") &&
      effect.write.storage.fields[0]?.property?.isReplicated &&
      staysInClass(effect),
  );
}

/** The class's tick works the same field out afresh, on the clients or, when it replicates, on the server. */
export function isRecomputedByTick({ owner }: Rpc, { storage: { fields } }: Write): boolean {
  const machines = fields[0]?.property?.isReplicated ? SERVER : OTHER_CLIENT;
  const pathOf = (names: Write["storage"]["fields"]): string => names.map(({ name }) => name).join();
  return ["Tick", "TickComponent"]
    .flatMap((name) => owner.definitionsOf(name))
    .flatMap(effectsOf)
    .some((effect) => {
      if (effect.kind !== "write" || !(effect.machines & machines) || !staysInClass(effect)) return false;
      const { storage, operation, values, site } = effect.write;
      if (operation !== "=" || pathOf(storage.fields) !== pathOf(fields)) return false;
      const isAfresh = values.every(
        (value) => value.kind !== "literal" && !print(value).includes(fields.at(-1)?.name ?? ""),
      );
      return isAfresh && [...effect.chain.map((step) => step.site), site].every((step) => gateAt(step) !== "paced");
    });
}
