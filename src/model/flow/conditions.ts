import { isBoolLiteral, print, throughLocals } from "../../facts/cpp/expressions.ts";
import type { Expression } from "../../facts/cpp/syntax.ts";
import { TRANSPARENT_WRAPPER } from "../../unreal/guards.ts";

/** An expression that is known to be true, or known to be false. It holds no `!`, `&&` or `||` at its top. */
export interface Test {
  readonly kind: "test";
  readonly expression: Expression;
  readonly holds: boolean;
  /** It comes from `check` or a lone `ensure`, which state a contract but turn nobody away in a shipping build. */
  readonly isAssertion: boolean;
}

/** An `#if` condition that is known to hold, or not to. */
export interface BuildTest {
  readonly kind: "build";
  readonly condition: string;
  readonly holds: boolean;
}

/** `all` of nothing is true, and `any` of nothing is false. */
export interface Junction {
  readonly kind: "all" | "any";
  readonly parts: readonly Condition[];
}

/** What is known at a point of a function, from the branches taken and the early returns passed. */
export type Condition = Test | BuildTest | Junction;

/** Booleans that are built from booleans can double in size at each step. */
const MAX_LOCAL_DEPTH = 6;

/** What follows from `expression` being `holds`. Local booleans stand for their values, and `P != nullptr` is `P`. */
export function conditionOf(
  expression: Expression,
  holds: boolean,
  isAssertion = false,
  localsLeft = MAX_LOCAL_DEPTH,
): Condition {
  const of = (inner: Expression, innerHolds: boolean): Condition =>
    conditionOf(inner, innerHolds, isAssertion, localsLeft);
  switch (expression.kind) {
    case "unary":
      if (expression.operator === "!") return of(expression.operand, !holds);
      break;
    case "binary": {
      const { operator, left, right } = expression;
      if (operator === "&&" || operator === "||") {
        return { kind: (operator === "&&") === holds ? "all" : "any", parts: [of(left, holds), of(right, holds)] };
      }
      const [subject, constant] = left.kind === "literal" ? [right, left] : [left, right];
      const isTruthTest = constant.kind === "literal" && (constant.type === "bool" || constant.type === "null");
      if (isTruthTest && (operator === "==" || operator === "!=")) {
        return of(subject, ((operator === "==") === isBoolLiteral(constant, true)) === holds);
      }
      break;
    }
    case "ternary": {
      const { condition, whenTrue, whenFalse } = expression;
      const arm = (taken: boolean, value: Expression): Condition => all([of(condition, taken), of(value, holds)]);
      return { kind: "any", parts: [arm(true, whenTrue), arm(false, whenFalse)] };
    }
    case "literal":
      if (expression.type === "bool" || expression.type === "null") {
        return { kind: isBoolLiteral(expression, true) === holds ? "all" : "any", parts: [] };
      }
      break;
    case "call":
      if (TRANSPARENT_WRAPPER.test(expression.name) && expression.arguments[0])
        return of(expression.arguments[0], holds);
      break;
    case "declaration": {
      const { variable, start, end, line } = expression;
      return of({ kind: "name", name: variable.name, scope: "", variable, start, end, line }, holds);
    }
    case "assignment":
      if (expression.operator === "=") return all([of(expression.target, holds), of(expression.value, holds)]);
      break;
    case "name": {
      const value = throughLocals(expression);
      if (localsLeft > 0 && value !== expression && isBoolean(expression, value))
        return conditionOf(value, holds, isAssertion, localsLeft - 1);
      break;
    }
  }
  return { kind: "test", expression, holds, isAssertion };
}

/** A literal is left alone: the flag may be an out-argument that a call fills in. */
function isBoolean(local: Expression & { kind: "name" }, value: Expression): boolean {
  const type = local.variable?.type;
  if (!type || type.isPointer || value.kind === "literal") return false;
  return type.name === "bool" || (type.name === "auto" && (/^b[A-Z]/.test(local.name) || value.kind === "binary"));
}

export function all(parts: readonly Condition[]): Condition {
  return parts.length === 1 && parts[0] ? parts[0] : { kind: "all", parts };
}

/** Whether every way of satisfying the conditions passes a test that `accepts` takes. */
export function guarantees(conditions: readonly Condition[], accepts: (test: Test) => boolean): boolean {
  const holds = (condition: Condition): boolean => {
    if (condition.kind === "test") return accepts(condition);
    if (condition.kind === "build") return false;
    return condition.kind === "all" ? condition.parts.some(holds) : condition.parts.every(holds);
  };
  return conditions.some(holds);
}

/** Every test in the conditions, certain or not. */
export function testsIn(conditions: readonly Condition[]): Test[] {
  return conditions.flatMap((condition) => {
    if (condition.kind === "test") return [condition];
    return condition.kind === "build" ? [] : testsIn(condition.parts);
  });
}

/** Whether the conditions show that `pointer` is not null: `P`, `IsValid(P)`, `P.IsValid()` or a successful cast of it. */
export function provesNotNull(conditions: readonly Condition[], pointer: Expression): boolean {
  const wanted = print(pointer);
  const shows = (tested: Expression): boolean => {
    if (print(tested) === wanted) return true;
    if (tested.kind === "cast") return shows(tested.operand);
    if (tested.kind === "call" && /^IsValid(?:LowLevel\w*)?$|^Get$/.test(tested.name)) {
      const subject = tested.receiver ?? tested.arguments[0];
      return subject !== undefined && shows(subject);
    }
    const value = tested.kind === "name" && !tested.variable?.isReassigned ? tested.variable?.initialValue : undefined;
    return value !== undefined && shows(value);
  };
  return guarantees(conditions, ({ expression, holds }) => holds && shows(expression));
}

/** The conditions as text that reformatting does not change. */
export function printConditions(conditions: readonly Condition[], separator = " && "): string {
  const parts = conditions.map((condition) => {
    if (condition.kind === "test")
      return condition.holds ? print(condition.expression) : `!(${print(condition.expression)})`;
    if (condition.kind === "build") return `${condition.holds ? "#if" : "#if not"} ${condition.condition}`;
    return `(${printConditions(condition.parts, condition.kind === "all" ? " && " : " || ")})`;
  });
  return parts.join(separator);
}
