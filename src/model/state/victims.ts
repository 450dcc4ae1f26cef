import { CLIENTS, NOWHERE } from "../../unreal/machines.ts";
import { AIMED_DAMAGE_CALLS, DAMAGE_RECEIVER } from "../../unreal/outcomes.ts";
import { effectsOf } from "../effects/effects.ts";
import type { FunctionInfo } from "../function-info.ts";
import type { Project } from "../project.ts";
import { isKind, type Site } from "../sites.ts";
import { classOf } from "../types.ts";

/** Whether the victim's class is known, and it and its subclasses do nothing with damage on a client. */
export function isRefusedByVictim(damage: Site): boolean {
  if (!isKind(damage, "call")) return false;
  const { name, receiver, arguments: values } = damage.expression;
  const victim = name === DAMAGE_RECEIVER ? receiver : values[0];
  const info = victim && AIMED_DAMAGE_CALLS.includes(name) ? classOf(damage.fn, victim) : undefined;
  const inherited = info?.declarerOf(DAMAGE_RECEIVER)?.definitionsOf(DAMAGE_RECEIVER) ?? [];
  if (!info || inherited.length === 0) return false;
  const overrides = info.descendants.flatMap((subclass) => subclass.definitionsOf(DAMAGE_RECEIVER));
  return [...inherited, ...overrides].every(refusesClients);
}

/** The functions that may damage a victim which they name. Nothing is parsed. */
export function damageDealersIn(project: Project): FunctionInfo[] {
  return AIMED_DAMAGE_CALLS.flatMap((name) => project.functionsMentioning(name));
}

function refusesClients(receiver: FunctionInfo): boolean {
  const effects = effectsOf(receiver).filter(({ kind }) => kind !== "helper");
  return effects.length > 0 && effects.every(({ machines }) => (machines & CLIENTS) === NOWHERE);
}
