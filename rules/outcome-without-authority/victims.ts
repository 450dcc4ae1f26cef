import { throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Call, Expression } from "../../src/facts/cpp/syntax.ts";
import {
  classOf,
  effectsOf,
  type FunctionInfo,
  flowOf,
  functionsReferredTo,
  guarantees,
  guardedTo,
  isKind,
  machinesPassing,
  needsOf,
  ownEffectsOf,
  type Project,
  type Site,
  type Test,
  type TracedEffect,
  testsIn,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { CLIENTS, NOWHERE } from "../../src/unreal/machines.ts";
import { AIMED_DAMAGE_CALLS, DAMAGE_DELEGATES, DAMAGE_RECEIVER } from "../../src/unreal/outcomes.ts";

/** Whether the victim's class is known, and it and its subclasses do nothing with damage on a client. */
export function isRefusedByVictim(damage: Site): boolean {
  return victimsOverridesAt(damage)?.every(refusesClients) ?? false;
}

/** The victim's class is not known, and most that it can be do nothing with damage on a client. */
export function isMostlyRefused(damage: Site): boolean {
  const overrides = victimsOverridesAt(damage) ? [] : overridesIn(damage.fn.project);
  const refusing = overrides.filter(refusesClients).length;
  return refusing < overrides.length && refusing > overrides.length / 2;
}

/** A `TakeDamage` that the damage can arrive in, and that acts on it on a client. */
export function receiverActingOnClients(damage: Site): FunctionInfo | undefined {
  return (victimsOverridesAt(damage) ?? overridesIn(damage.fn.project)).find((receiver) => !refusesClients(receiver));
}

/** Nothing when the victim's class is not known, or the repository gives it no override. */
function victimsOverridesAt(damage: Site): FunctionInfo[] | undefined {
  if (!isKind(damage, "call")) return undefined;
  const { name, receiver, arguments: values } = damage.expression;
  const victim = name === DAMAGE_RECEIVER ? receiver : values[0];
  const info = victim && AIMED_DAMAGE_CALLS.includes(name) ? classOf(damage.fn, victim) : undefined;
  const inherited = info?.declarerOf(DAMAGE_RECEIVER)?.definitionsOf(DAMAGE_RECEIVER) ?? [];
  if (!info || inherited.length === 0) return undefined;
  return [...inherited, ...info.descendants.flatMap((subclass) => subclass.definitionsOf(DAMAGE_RECEIVER))];
}

function overridesIn(project: Project): FunctionInfo[] {
  return project.functionsNamed(DAMAGE_RECEIVER).filter(({ ancestry }) => ancestry.includes("AActor"));
}

/** Whether the repository receives damage, and nowhere on a client. Blueprint's damage events need authority too. */
export const isRefusedByAll: (project: Project) => boolean = memoize((project: Project) => {
  const overrides = overridesIn(project);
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

function refusesClients(receiver: FunctionInfo): boolean {
  // An assertion of authority fires on the client, and turns nobody away.
  const asserted = testsIn(flowOf(receiver).exits.flatMap(({ conditions }) => conditions)).filter(
    ({ isAssertion }) => isAssertion,
  );
  if ((machinesPassing(receiver, asserted) & CLIENTS) === NOWHERE) return false;
  const effects = effectsOf(receiver).filter(({ kind }) => kind !== "helper");
  return effects.length > 0 && effects.every((effect) => (effect.machines & CLIENTS) === NOWHERE || isIdle(effect));
}

/** Whether a client's running it changes nothing that a player could notice. */
function isIdle(effect: TracedEffect): boolean {
  const { fn } = effect.entry;
  // On a client, a pawn's own `TakeDamage` does nothing and returns 0.
  const isEnginesAnswer = (value: Expression): boolean =>
    value.kind === "call" && value.scope === "Super" && value.name === DAMAGE_RECEIVER && fn.ancestry.includes("APawn");
  const needsDamageTaken = ({ expression: test, holds }: Test): boolean =>
    test.kind === "binary" && test.operator === (holds ? ">" : "<=") && isEnginesAnswer(throughLocals(test.left));
  if (isEnginesAnswer(effect.site.expression) || guarantees(effect.entry.conditions, needsDamageTaken)) return true;
  const member = effect.kind === "write" ? effect.write.storage.fields[0] : undefined;
  return (
    member !== undefined &&
    !member.property?.isReplicated &&
    (!member.property || needsOf(member.property).length === 0)
  );
}
