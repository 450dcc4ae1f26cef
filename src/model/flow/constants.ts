import { throughLocals } from "../../facts/cpp/expressions.ts";
import type { Expression } from "../../facts/cpp/syntax.ts";
import { argumentsOf, callersOf } from "../calls/calls.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { propertyOf } from "../symbols/types.ts";
import { guarantees } from "./conditions.ts";
import { flowOf, type Site } from "./sites.ts";
import { writesOf } from "./writes.ts";

const NUMBER = /^(\d*\.?\d*)f?(?:\s*\/\s*(\d*\.?\d*)f?)?$/i;

/** The value of a literal, a constant, or a member as C++ first sets it; and of products and quotients of those. */
export function numberOf(fn: FunctionInfo, written: Expression | undefined): number | undefined {
  const expression = written && throughLocals(written);
  if (expression?.kind === "literal") return parseNumber(expression.value);
  if (expression?.kind === "binary" && (expression.operator === "/" || expression.operator === "*")) {
    const [left, right] = [numberOf(fn, expression.left), numberOf(fn, expression.right)];
    if (left === undefined || right === undefined) return undefined;
    return expression.operator === "/" ? left / right : left * right;
  }
  if (expression?.kind !== "name" || expression.variable) return undefined;
  const property = propertyOf(fn, expression);
  const constructed = property?.owner.constructors
    .flatMap(writesOf)
    .findLast(({ storage }) => storage.fields.at(-1)?.property === property)?.values[0];
  if (constructed) return constructed.kind === "literal" ? parseNumber(constructed.value) : undefined;
  // A static member gets its value outside the class.
  const isSetInClass = property && (!property.declaration.isStatic || property.declaration.initialValue);
  const declared = isSetInClass ? property.declaration : fn.file.globals(expression.name)[0];
  return parseNumber(declared?.initialValue ?? "");
}

/** As `numberOf`, but a parameter has the value that each caller passes. Never empty. */
export function numbersOf(fn: FunctionInfo, written: Expression | undefined): (number | undefined)[] {
  const expression = written && throughLocals(written);
  const index = expression?.kind === "name" ? expression.variable?.parameterIndex : undefined;
  const callers = index === undefined ? [] : callersOf(fn);
  if (index === undefined || callers.length === 0) return [numberOf(fn, written)];
  return callers.map((call) => {
    const passed = argumentsOf(call.expression)[index];
    return passed ? numberOf(call.fn, passed) : parseNumber(fn.declaration?.parameters[index]?.defaultValue ?? "");
  });
}

/** Whether the site needs a local to be above a number, and that local is a smaller one that nothing can change. */
export function isRuledOut({ fn, conditions }: Site): boolean {
  return guarantees(conditions, ({ expression: test, holds }) => {
    if (!holds || test.kind !== "binary" || test.operator !== ">" || test.right.kind !== "literal") return false;
    const local = test.left.kind === "name" ? test.left.variable : undefined;
    if (local?.initialValue?.kind !== "literal" || local.isReassigned || local.parameterIndex !== undefined)
      return false;
    // Any use but in a sum or a comparison may hand it to code that fills it in.
    const isOnlyRead = flowOf(fn).sites.every(
      ({ expression, parent }) =>
        expression.kind !== "name" || expression.variable !== local || parent?.kind === "binary",
    );
    const [value, bound] = [parseNumber(local.initialValue.value), parseNumber(test.right.value)];
    return isOnlyRead && value !== undefined && bound !== undefined && value <= bound;
  });
}

function parseNumber(text: string): number | undefined {
  const [, numerator = "", denominator = "1"] = NUMBER.exec(text) ?? [];
  const value = Number.parseFloat(numerator) / Number.parseFloat(denominator);
  return Number.isFinite(value) ? value : undefined;
}
