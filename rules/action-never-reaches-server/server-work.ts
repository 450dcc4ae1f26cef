import { type Effect, type FunctionInfo, guardedTo, ownEffectsOf, runOn } from "../../src/model/index.ts";
import { AUTHORITY_ONLY_CALLS } from "../../src/unreal/actions.ts";
import { HOST_FOR_ITSELF, type Machines } from "../../src/unreal/machines.ts";
import { EFFECT_APPLICATION, OUTCOME_CALLS } from "../../src/unreal/outcomes.ts";

/** Something that other machines learn of, or that decides the game. */
export interface Work {
  /** The line of the function under study that leads to it. */
  readonly entry: Effect;
  readonly effect: Effect;
}

function isWork(effect: Effect): boolean {
  if (effect.kind === "write") return effect.write.storage.fields.some(({ property }) => property?.isReplicated);
  if (effect.kind === "rpc") return effect.rpc.kind === "multicast";
  const { name } = effect;
  const isEngines = effect.kind !== "helper" && effect.kind !== "ui";
  return isEngines && (OUTCOME_CALLS.has(name) || AUTHORITY_ONLY_CALLS.includes(name) || EFFECT_APPLICATION.test(name));
}

/** The work that these lines lead to for a listen host, nearest first. */
export function hostWorkOf(entries: readonly Effect[]): Work[] {
  const own = entries.filter(isWork).map((entry) => ({ entry, effect: entry }));
  const below = entries.flatMap((entry) =>
    workIn(runOn(bodiesRunBy(entry), HOST_FOR_ITSELF).keys(), HOST_FOR_ITSELF).map((effect) => ({ entry, effect })),
  );
  return [...own, ...below];
}

export function bodiesRunBy(effect: Effect): readonly FunctionInfo[] {
  return effect.kind === "helper" ? effect.callees : effect.kind === "rpc" ? effect.rpc.implementations : [];
}

export function workIn(functions: Iterable<FunctionInfo>, machines: Machines): Effect[] {
  return [...functions].flatMap(ownEffectsOf).filter((effect) => isWork(effect) && guardedTo(effect.site) & machines);
}

/** The same member, RPC or engine call, wherever it is written. */
export function isSameWork(left: Effect, right: Effect): boolean {
  return left.name === right.name;
}
