import { print, throughLocals } from "../../facts/cpp/expressions.ts";
import type { Call, Expression } from "../../facts/cpp/syntax.ts";
import { unique } from "../../support/collections.ts";
import { argumentsOf, callersOf, mayCall, sendersOf } from "../calls/calls.ts";
import { callsNamed, flowOf, isKind, type Site } from "../flow/sites.ts";
import type { ClassInfo } from "../symbols/class-info.ts";
import { familyOf } from "../symbols/family.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { mayHoldOneOf } from "../symbols/holders.ts";
import { typeOf } from "../symbols/types.ts";

/** The names of the classes that a creating call shows: its template argument, and the class that it is handed. */
export function classesCreatedBy(fn: FunctionInfo, call: Call): string[] {
  const handed = call.arguments.slice(0, 2).flatMap((written) => {
    const argument = throughLocals(written);
    if (argument.kind === "call" && argument.name === "StaticClass") return [argument.scope];
    const type = typeOf(fn, written);
    return type?.name === "TSubclassOf" ? type.arguments.map(({ name }) => name) : [];
  });
  return [...call.typeArguments.map(({ name }) => name), ...handed];
}

/** The calls of `creators` that name this class, or one below it. */
export function creationsOf(info: ClassInfo, creators: readonly string[]): Site<Call>[] {
  const names = [info, ...info.descendants].map(({ name }) => name);
  return unique(names.flatMap((name) => info.project.functionsMentioning(name)))
    .flatMap((fn) => callsNamed(fn, ...creators))
    .filter(({ fn, expression }) => classesCreatedBy(fn, expression).some((name) => names.includes(name)));
}

/** The values that a function puts into a local or member, with casts taken off. */
function valuesGivenTo(fn: FunctionInfo, written: Expression): Expression[] {
  const holder = withoutCasts(written);
  const initial = holder.kind === "name" ? holder.variable?.initialValue : undefined;
  const assigned = flowOf(fn).sites.flatMap((site) =>
    isKind(site, "assignment") && print(site.expression.target) === print(holder) ? [site.expression.value] : [],
  );
  return [holder, ...(initial ? [initial] : []), ...assigned].map(withoutCasts);
}

function withoutCasts(expression: Expression): Expression {
  return expression.kind === "cast" ? withoutCasts(expression.operand) : expression;
}

/** Code names an interface as `IUsable` or `UUsable`. */
function interfaceNamesOf({ ancestry }: ClassInfo): string[] {
  return ancestry.filter((name) => name.startsWith("I")).flatMap((name) => [name, `U${name.slice(1)}`]);
}

/** Whether `mayBeInstanceOf` could hold for anything in `fn`, by its text and that of its callers. */
export function mayMeetInstanceOf(fn: FunctionInfo, info: ClassInfo): boolean {
  const [family, interfaces] = [familyOf(info), interfaceNamesOf(info)];
  const meets = (user: FunctionInfo): boolean => mayHoldOneOf(user, family) || user.mentionsAny(interfaces);
  return meets(fn) || fn.project.functionsMentioning(fn.symbol).some((user) => mayCall(user, fn) && meets(user));
}

/** Whether the code shows that `object` can be an instance of the class: by its type, or by where `fn` got it. */
export function mayBeInstanceOf(fn: FunctionInfo, object: Expression, info: ClassInfo, followsCallers = true): boolean {
  const names = familyOf(info).map(({ name }) => name);
  const type = typeOf(fn, object);
  if (type && names.includes(type.name)) return true;
  if (type && !info.isA(type.name)) return false;

  // It stands behind an engine type, such as `AActor*`.
  const created = valuesGivenTo(fn, object).flatMap((value) =>
    value.kind === "call" ? classesCreatedBy(fn, value) : [],
  );
  if (created.some((name) => names.includes(name))) return true;
  if (created.some((name) => !info.isA(name))) return false;
  if (fn.mentionsAny([...names, ...interfaceNamesOf(info)]) && !names.includes(fn.className)) return true;
  const position = object.kind === "name" ? object.variable?.parameterIndex : undefined;
  if (position === undefined || !followsCallers) return false;
  return (fn.rpc ? sendersOf(fn.rpc) : callersOf(fn)).some((site) => {
    const argument = argumentsOf(site.expression)[position];
    return argument !== undefined && mayBeInstanceOf(site.fn, argument, info, false);
  });
}
