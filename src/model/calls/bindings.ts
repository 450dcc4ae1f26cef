import { print, someWithin } from "../../facts/cpp/expressions.ts";
import type { Call, Expression } from "../../facts/cpp/syntax.ts";
import { memoize } from "../../support/memoize.ts";
import {
  DELEGATE_BINDING,
  DELEGATE_FIRING,
  DELEGATE_UNBINDING,
  INPUT_BINDING,
  TIMER_BINDING,
} from "../../unreal/callbacks.ts";
import { callsNamed, flowOf, isKind, type Site, siteOf } from "../flow/sites.ts";
import { usersOf } from "../state/writers.ts";
import type { ClassInfo } from "../symbols/class-info.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";
import { propertyOf } from "../symbols/types.ts";
import { referencesTo } from "./calls.ts";

/** A call that is handed a function to run later. */
export interface Binding {
  readonly kind: "input" | "timer" | "delegate" | "other";
  readonly site: Site<Call>;
  /** The delegate that it is added to. */
  readonly delegate?: Expression;
}

export const bindingsOf: (fn: FunctionInfo) => readonly Binding[] = memoize((fn: FunctionInfo) => [
  ...referencesTo(fn).flatMap((reference) => bindingAround(reference) ?? []),
  ...bindingsByName(fn),
]);

/** How the function's address, or the lambda, at `site` is bound. */
export function bindingAround(site: Site): Binding | undefined {
  const call = siteOf(site.fn, site.parent);
  if (!call || !isKind(call, "call") || DELEGATE_UNBINDING.test(call.expression.name)) return undefined;
  return classify(call);
}

function classify(site: Site<Call>): Binding {
  const { name, receiver } = site.expression;
  if (INPUT_BINDING.test(name)) return { kind: "input", site };
  if (TIMER_BINDING.test(name)) return { kind: "timer", site };
  if (!DELEGATE_BINDING.test(name)) return { kind: "other", site };
  const timer = flowOf(site.fn).calls.find(
    ({ expression }) =>
      TIMER_BINDING.test(expression.name) &&
      expression.arguments.some((argument) => isBuiltBy(argument, site.expression)),
  );
  return timer ? { kind: "timer", site: timer } : { kind: "delegate", site, delegate: receiver };
}

/** Whether `argument` is the delegate that `binding` creates or binds, directly or through a local. */
function isBuiltBy(argument: Expression, binding: Call): boolean {
  if (binding.receiver) return print(argument) === print(binding.receiver);
  const value = argument.kind === "name" ? (argument.variable?.initialValue ?? argument) : argument;
  return someWithin(value, (inner) => inner === binding);
}

/** `BindUFunction(this, "OnHit")` names its target in a string, which no search of code finds. */
export function bindingsByName({ owner, symbol }: FunctionInfo): Binding[] {
  return (owner ? callsBindingByName(owner) : [])
    .filter(({ expression }) => expression.arguments.some((argument) => spellsName(argument, symbol)))
    .map(classify);
}

const callsBindingByName = memoize(({ functions }: ClassInfo) =>
  functions.flatMap((fn) => callsNamed(fn, "BindUFunction", "AddUFunction", "CreateUFunction", "K2_SetTimer")),
);

export function spellsName(argument: Expression, name: string): boolean {
  return someWithin(
    argument,
    (inner) => (inner.kind === "literal" && inner.value === name) || (inner.kind === "name" && inner.name === name),
  );
}

/** The calls that fire a delegate which the repository declares. */
export const firingsOf: (delegate: Property) => readonly Site<Call>[] = memoize((delegate: Property) =>
  usersOf(delegate)
    .flatMap((fn) => callsNamed(fn, ...DELEGATE_FIRING))
    .filter(
      ({ fn, expression: { receiver } }) =>
        receiver && "name" in receiver && receiver.name === delegate.name && propertyOf(fn, receiver) === delegate,
    ),
);
