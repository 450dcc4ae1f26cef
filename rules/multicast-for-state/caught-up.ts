import { print, someWithin } from "../../src/facts/cpp/expressions.ts";
import type { Call } from "../../src/facts/cpp/syntax.ts";
import {
  callsNamed,
  effectsOf,
  type FunctionInfo,
  type Rpc,
  sendersOf,
  type TracedEffect,
  type Write,
  writersOf,
} from "../../src/model/index.ts";
import { STARTING_VALUE } from "../../src/unreal/conventions/presentation.ts";

/** Calls that put an actor or a component back as the engine makes it. */
const ENGINE_DEFAULT =
  /^(?:SetCollisionEnabled\(ECollisionEnabled::QueryAndPhysics|Set(?:ActorEnableCollision|Visibility|ActorTickEnabled)\(true|SetMovementMode\((?:\w+::)?MOVE_Walking)\)$/;

/** What the notifies of the RPC's class do, which a late joiner does run. */
function notifyEffectsOf({ owner }: Rpc): TracedEffect[] {
  return owner.lineage
    .flatMap(({ properties }) => properties.flatMap((property) => property.notify ?? []))
    .flatMap(effectsOf);
}

/** A notify calls the multicast, which on a client runs it there, or makes the same change in words of its own. */
export function isAppliedByNotify(rpc: Rpc, effect: TracedEffect): boolean {
  const change = changeOf(effect);
  if (sendersOf(rpc).some(({ fn }) => fn.name.startsWith("OnRep_"))) return true;
  return notifyEffectsOf(rpc).some((other) =>
    other.kind === "rpc" ? other.rpc === rpc : other.name === effect.name && changeOf(other) === change,
  );
}

function changeOf(effect: TracedEffect): string {
  return print(effect.kind === "write" ? effect.write.target : effect.site.expression);
}

/** The call puts back a saved starting value, the constructor's, or an engine default that another multicast changed. */
export function restoresStartingState(rpc: Rpc, { site: { fn, expression: call } }: TracedEffect): boolean {
  if (call.kind !== "call" || fn.owner !== rpc.owner) return false;
  const value = call.arguments.at(-1);
  if (value?.kind === "name" && !value.variable && STARTING_VALUE.test(value.name)) return true;
  if (!hasFixedArguments(call)) return false;
  const likeCallsIn = (functions: readonly FunctionInfo[]): string[] =>
    functions
      .flatMap((other) => callsNamed(other, call.name))
      .filter(({ expression }) => receiverOf(expression) === receiverOf(call))
      .map(({ expression }) => settingOf(expression));
  const { functions } = rpc.owner;
  const setting = settingOf(call);
  const built = likeCallsIn(functions.filter(({ isConstructor }) => isConstructor));
  if (built.length > 0) return built.includes(setting);
  const siblings = functions.filter((other) => other.rpc?.kind === "multicast" && other.rpc !== rpc);
  return ENGINE_DEFAULT.test(setting) && likeCallsIn(siblings).some((other) => other !== setting);
}

/** A local or a member may hold something else by now. */
function hasFixedArguments(call: Call): boolean {
  return !call.arguments.some((value) =>
    someWithin(value, (inner) => inner.kind === "name" && inner.scope === "" && !/^[A-Z]+_/.test(inner.name)),
  );
}

function receiverOf({ receiver }: Call): string {
  return receiver ? print(receiver) : "";
}

function settingOf({ name, arguments: values }: Call): string {
  return `${name}(${values.map((value) => print(value)).join()})`;
}

/** Whether a notify of the class runs the same line, so that replicated state brings late joiners up to date. */
export function isRestoredByNotify(rpc: Rpc, effect: TracedEffect): boolean {
  return notifyEffectsOf(rpc).some(({ site }) => site === effect.site);
}

/** It gives a member the value that a late joiner starts with. */
export function restoresDefault({ storage: { fields }, operation, values: [value] }: Write): boolean {
  const property = fields.length === 1 ? fields[0]?.property : undefined;
  if (!property || operation !== "=" || value?.kind !== "literal") return false;
  const [built] = writersOf(property).find(({ site }) => site.fn.isConstructor)?.values ?? [];
  const zero = value.type === "bool" ? "false" : value.type === "null" ? value.value : "0";
  return (built ? print(built) : (property.declaration.initialValue ?? zero)) === value.value;
}
