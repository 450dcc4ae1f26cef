import type { Call, Expression, Variable } from "../../facts/cpp/syntax.ts";
import { memoizePair } from "../../support/memoize.ts";
import { CONTAINER, ELEMENT_ACCESSOR } from "../../unreal/members.ts";
import { calleesOf } from "../calls/calls.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";
import { propertyOf, typeOf } from "../symbols/types.ts";
import { flowOf } from "./sites.ts";

export interface Field {
  readonly name: string;
  /** Absent for the engine's members. */
  readonly property: Property | undefined;
}

/**
 * The memory that an expression names, seen through references, elements and getters. `Slots[I].Count` is the
 * fields `Slots` and `Count` of this object; `Weapon->Ammo` is the field `Ammo` of the object `Weapon`.
 */
export interface Storage {
  /** The object that holds the first field, when that is not `this`. */
  readonly object?: Expression;
  /** The local or parameter that holds the fields, in place of an object. */
  readonly variable?: Variable;
  /** Outermost first. */
  readonly fields: readonly Field[];
}

export const storageOf: (fn: FunctionInfo, expression: Expression) => Storage | undefined = memoizePair(
  (fn: FunctionInfo, expression: Expression) => locate(fn, expression, true),
);

function locate(fn: FunctionInfo, expression: Expression, followsGetters: boolean): Storage | undefined {
  switch (expression.kind) {
    case "name": {
      const { variable } = expression;
      if (!variable) return { fields: [{ name: expression.name, property: propertyOf(fn, expression) }] };
      const aliased = isAlias(fn, expression, variable) ? (variable.initialValue ?? variable.elementOf) : undefined;
      return (aliased && locate(fn, aliased, followsGetters)) ?? { variable, fields: [] };
    }
    case "member":
      return within(
        fn,
        expression.object,
        [{ name: expression.name, property: propertyOf(fn, expression) }],
        followsGetters,
      );
    case "index":
      return locate(fn, expression.object, followsGetters);
    case "unary":
      return expression.operator === "*" || expression.operator === "&"
        ? locate(fn, expression.operand, followsGetters)
        : undefined;
    case "cast":
      return locate(fn, expression.operand, followsGetters);
    case "call":
      return locateResult(fn, expression, followsGetters);
    default:
      return undefined;
  }
}

function within(
  fn: FunctionInfo,
  holder: Expression | undefined,
  fields: readonly Field[],
  followsGetters: boolean,
): Storage {
  if (!holder || holder.kind === "this") return { fields };
  const outer = isObject(fn, holder) ? undefined : locate(fn, holder, followsGetters);
  return outer ? { ...outer, fields: [...outer.fields, ...fields] } : { object: holder, fields };
}

/** An actor or other UObject, which lives apart from whatever points at it. */
export function isObject(fn: FunctionInfo, expression: Expression): boolean {
  const type = typeOf(fn, expression);
  return type !== undefined && /^[AUI][A-Z]/.test(type.name);
}

/** A reference, a pointer to a struct, or an iterator: a write through it changes what it was taken from. */
function isAlias(fn: FunctionInfo, name: Expression, { type, initialValue }: Variable): boolean {
  if (type.isReference) return true;
  const isHandedOut = initialValue?.kind === "call" && /Iterator$|^Find(?:By\w+)?$/.test(initialValue.name);
  return (type.isPointer || (type.name === "auto" && isHandedOut)) && !isObject(fn, name);
}

function locateResult(fn: FunctionInfo, call: Call, followsGetters: boolean): Storage | undefined {
  const { receiver, name } = call;
  if (receiver && ELEMENT_ACCESSOR.test(name) && CONTAINER.test(typeOf(fn, receiver)?.name ?? "TArray")) {
    return locate(fn, receiver, followsGetters);
  }
  const getter = followsGetters ? calleesOf(fn, call)[0] : undefined;
  const returned = getter?.definition.returnType;
  if (!getter || !returned || !(returned.isReference || returned.isPointer)) return undefined;
  for (const { value } of flowOf(getter).exits) {
    const inner = value && locate(getter, value, false);
    if (inner && !inner.object && !inner.variable) return within(fn, receiver, inner.fields, followsGetters);
  }
  return undefined;
}
