import type { Call } from "../../src/facts/cpp/syntax.ts";
import {
  classOf,
  effectsOf,
  type FunctionInfo,
  flowOf,
  functionsReferredTo,
  guardedTo,
  isKind,
  ownEffectsOf,
  type Project,
  type Site,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { CLIENTS, NOWHERE } from "../../src/unreal/machines.ts";
import { AIMED_DAMAGE_CALLS, DAMAGE_ARGUMENTS, DAMAGE_DELEGATES, DAMAGE_RECEIVER } from "../../src/unreal/outcomes.ts";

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

/** Whether the repository receives damage, and nowhere on a client. Blueprint's damage events need authority too. */
export const isRefusedByAll: (project: Project) => boolean = memoize((project: Project) => {
  const overrides = project.functionsNamed(DAMAGE_RECEIVER).filter(({ ancestry }) => ancestry.includes("AActor"));
  if (!overrides.every(refusesClients)) return false;
  const bindings = DAMAGE_DELEGATES.flatMap((name) => project.functionsMentioning(name)).flatMap(damageBindingsIn);
  return overrides.length + bindings.length > 0 && bindings.every(listensOnServerAlone);
});

function damageBindingsIn(fn: FunctionInfo): Site<Call>[] {
  return flowOf(fn).calls.filter(
    ({ expression: { name, receiver } }) =>
      name.startsWith("Add") && receiver && "name" in receiver && DAMAGE_DELEGATES.includes(receiver.name),
  );
}

function listensOnServerAlone(binding: Site<Call>): boolean {
  const isServers = (site: Site): boolean => (guardedTo(site) & CLIENTS) === NOWHERE;
  if (isServers(binding)) return true;
  const handlers = binding.expression.arguments.flatMap((argument) => functionsReferredTo(binding.fn, argument));
  const effects = handlers.flatMap(ownEffectsOf);
  return effects.length > 0 && effects.every(({ site }) => isServers(site));
}

/** Whether the function is where damage arrives, or where a listener for it is bound. */
export function receivesDamage(fn: FunctionInfo): boolean {
  return fn.name === DAMAGE_RECEIVER || fn.mentionsAny(DAMAGE_DELEGATES);
}

/** All that the two verdicts above take from this function. While it stays the same, so do they. */
export function damageStanceOf(fn: FunctionInfo): string {
  const asReceiver = fn.name === DAMAGE_RECEIVER ? [refusesClients(fn), fn.declaration !== undefined, fn.ancestry] : [];
  return JSON.stringify([asReceiver, damageBindingsIn(fn).map(listensOnServerAlone)]);
}

/** The functions that may deal damage. Nothing is parsed. */
export function damageDealersIn(project: Project): FunctionInfo[] {
  return [...DAMAGE_ARGUMENTS.keys()].flatMap((name) => project.functionsMentioning(name));
}

function refusesClients(receiver: FunctionInfo): boolean {
  const effects = effectsOf(receiver).filter(({ kind }) => kind !== "helper");
  return effects.length > 0 && effects.every(({ machines }) => (machines & CLIENTS) === NOWHERE);
}
