import { throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import { type FunctionInfo, propertyOf, type Setting } from "../../src/model/index.ts";
import { UNITS_PER_METRE } from "../../src/unreal/replication.ts";

const UNLIMITED = /^(?:FLT_MAX|(?:UE_)?(?:MAX_flt|MAX_FLT|BIG_NUMBER|(?:HALF_)?WORLD_MAX))$/;

/** The radius that a cull distance setting stands for, when its value is a constant. `Infinity` for the engine's limits. */
export function cullMetresOf({ site, value }: Setting): number | undefined {
  const metres = Math.sqrt(evaluate(site.fn, value)) / UNITS_PER_METRE;
  return Number.isNaN(metres) ? undefined : metres;
}

function evaluate(fn: FunctionInfo, written: Expression | undefined): number {
  const expression = written && throughLocals(written);
  switch (expression?.kind) {
    case "literal":
      return numberIn(expression.value);
    case "cast":
      return evaluate(fn, expression.operand);
    case "binary":
      return expression.operator === "*" ? evaluate(fn, expression.left) * evaluate(fn, expression.right) : Number.NaN;
    case "call": {
      const [base, exponent] = expression.arguments;
      if (expression.name === "Max" && !base) return Number.POSITIVE_INFINITY;
      if (expression.name === "Pow") return evaluate(fn, base) ** evaluate(fn, exponent);
      return expression.name === "Square" ? evaluate(fn, base) ** 2 : Number.NaN;
    }
    case "name": {
      if (UNLIMITED.test(expression.name)) return Number.POSITIVE_INFINITY;
      if (expression.variable) return Number.NaN;
      const declared = propertyOf(fn, expression)?.declaration ?? fn.file.globals(expression.name)[0];
      return numberIn(declared?.initialValue ?? "");
    }
    default:
      return Number.NaN;
  }
}

function numberIn(text: string): number {
  return /^[\d.'e+]+[ful]*$/i.test(text) ? Number.parseFloat(text.replaceAll("'", "")) : Number.NaN;
}
