import { print, throughLocals } from "../../facts/cpp/expressions.ts";
import type { Binary, Expression } from "../../facts/cpp/syntax.ts";
import { dataKindOf } from "../../unreal/client-data.ts";
import { IDENTITY_WORD } from "../../unreal/conventions/client-data.ts";
import { typeOf } from "../symbols/types.ts";
import { type Frame, placeOf } from "./frame.ts";
import { damageModifierOf, isHarmless, isPartOf, isReference } from "./inputs.ts";
import { isEmptyLimit, recordLimit } from "./limits.ts";
import {
  both,
  type Check,
  type CheckKind,
  carrying,
  EVERY_CHECK,
  FALSE,
  isDirect,
  negated,
  type Taint,
  TRUE,
  type Value,
} from "./values.ts";

const SUCCESS = /^E\w*(?:Result|Verdict)::(?:Ok|OK|Succe\w+|Valid|Allowed)$|^E\w*(?:Error|Reason)::None$/;
/** A kilometre, in the engine's centimetres. */
const LOOSE_DISTANCE = 100_000;

/** The checks that `at` makes of each taint. `others` are whatever else the client put into the test. */
export function checksOf(
  frame: Frame,
  at: Expression,
  taints: readonly Taint[],
  kindsFor: (taint: Taint) => readonly CheckKind[],
  others: readonly Taint[] = [],
): Check[] {
  if (taints.length === 0) return [];
  frame.run.testsInput = true;
  return taints.flatMap((taint) => {
    const { input } = taint;
    const restsOn = others
      .filter(
        (other) =>
          isDirect(other) && !isPartOf(input, other.input) && !isPartOf(other.input, input) && !isHarmless(other.input),
      )
      .filter((other) => !other.checks.some(({ kind, input }) => kind === "upper" && input.key === other.input.key))
      .map((other) => other.input);
    return kindsFor(taint).map((kind) => ({ ...placeOf(frame, at), input, kind, test: at, restsOn }));
  });
}

/** What matching one of the server's own values shows. */
export function whenRecognised({ form }: Taint): readonly CheckKind[] {
  if (form === "value" || form === "magnitude") return EVERY_CHECK;
  if (form === "property" || form === "distance") return ["known"];
  return form === "length" || form === "type" ? [form] : [];
}

/** What it shows that the value stays under, or over, a limit. */
export function whenLimited({ form, isNegated }: Taint, side: "upper" | "lower"): readonly CheckKind[] {
  const isUpper = (side === "upper") !== isNegated;
  if (form === "value") return [isUpper ? "upper" : "lower"];
  if (!isUpper) return [];
  if (form === "magnitude") return ["lower", "upper"];
  if (form === "distance") return ["known"];
  return form === "length" ? ["length"] : [];
}

/** The damage modifiers among the taints, as they show in whatever a test of them picks. */
export function steeredBy(taints: readonly Taint[]): Taint[] {
  return taints
    .filter((taint) => taint.form === "steered" || (isDirect(taint) && damageModifierOf(taint.input) !== undefined))
    .map((taint) => ({ ...taint, form: "steered", within: [] }));
}

/** A value as a condition: a pointer that is true is not null, and one that is false names nothing to misuse. */
export function asCondition(frame: Frame, at: Expression, value: Value): Value {
  const whole = value.taints.filter(({ form, within }) => form === "value" && within.length === 0);
  if (whole.length === 0) return value;
  const isPlain = at.kind === "name" && at.variable?.parameterIndex !== undefined;
  const whenNull: readonly CheckKind[] = isPlain ? ["known", "lower", "upper"] : [];
  return {
    taints: value.taints,
    whenTrue: both(
      value.whenTrue,
      checksOf(frame, at, whole, () => ["not-null"]),
    ),
    whenFalse: both(
      value.whenFalse,
      checksOf(frame, at, whole, () => whenNull),
    ),
  };
}

export function compare(frame: Frame, test: Binary, left: Value, right: Value): Value {
  const { operator } = test;
  if (operator === "==" || operator === "!=") {
    const equal = equality(frame, test, left, right);
    return operator === "==" ? equal : negated(equal);
  }
  const all = [...left.taints, ...right.taints];
  const steered = carrying(steeredBy(all));
  const written = frame.fn.file.cpp.code.slice(test.start, test.end);
  const isEmpty = (side: Expression): boolean => isEmptyLimit(frame, side);
  if (all.length > 0 && (sharesInput(left, right) || [test.left, test.right].some(isEmpty))) return steered;
  recordLimit(frame, test, test.left, left, right);
  recordLimit(frame, test, test.right, right, left);
  const literal = [test.left, test.right].map(throughLocals).find((side) => side.kind === "literal");
  const isLoose =
    written.includes("WORLD_MAX") ||
    Number.parseFloat(literal?.value ?? "") >= LOOSE_DISTANCE ** (written.includes("Squared") ? 2 : 1);
  const qualified = (check: Check): Check => ({
    ...check,
    weakness: isLoose && check.input.kind === "position" ? "loose" : undefined,
  });
  const ordered = (lesser: Value, greater: Value): Check[] => [
    ...checksOf(frame, test, lesser.taints, (taint) => whenLimited(taint, "upper"), all).map(qualified),
    ...checksOf(frame, test, greater.taints, (taint) => whenLimited(taint, "lower"), lesser.taints).map(qualified),
    ...checksOf(frame, test, literal ? [] : greater.taints.filter((taint) => !taint.isNegated), () => ["floor"], all),
    // A count or index that a look-up gave is the greater only if it found something.
    ...(greater.taints.some(isDirect) ? [] : (greater.whenTrue ?? [])),
  ];
  const [lesser, greater] = operator.startsWith("<") ? [left, right] : [right, left];
  const [low, high] = operator.startsWith("<") ? [test.left, test.right] : [test.right, test.left];
  const [whenTrue, whenFalse] = [ordered(lesser, greater), ordered(greater, lesser)];
  return operator.endsWith("=")
    ? { ...steered, whenTrue: allowingEqual(whenTrue, low, high), whenFalse }
    : { ...steered, whenTrue, whenFalse: allowingEqual(whenFalse, high, low) };
}

/** `Index <= Items.Num()` lets through an index that is one too high. */
function allowingEqual(checks: readonly Check[], lesser: Expression, greater: Expression): readonly Check[] {
  const limit = throughLocals(greater);
  if (lesser.kind !== "name" || limit.kind !== "call" || limit.name !== "Num" || !limit.receiver) return checks;
  const countOf = print(limit.receiver);
  return checks.map((check) => (check.kind === "upper" ? { ...check, weakness: "one-past", countOf } : check));
}

function equality(frame: Frame, test: Binary, left: Value, right: Value): Value {
  const all = [...left.taints, ...right.taints];
  const steered = carrying(steeredBy(all));
  for (const [constant, subject, value] of [
    [test.right, test.left, left],
    [test.left, test.right, right],
  ] as const) {
    const truth = truthOfConstant(constant);
    // A number that the client sent is not a look-up's result, so for it `INDEX_NONE` is a value like any other.
    const isCode = constant.kind !== "literal" || constant.type === "number";
    if (truth === undefined || (isCode && value.taints.some(isDirect))) continue;
    const condition = { ...asCondition(frame, subject, value), taints: steered.taints };
    return truth ? condition : negated(condition);
  }
  const [one, other] = [enumeratorOf(frame, test.left), enumeratorOf(frame, test.right)];
  if (one && other) return one === other ? TRUE : FALSE;
  if (all.length === 0) return steered;
  // `X == Clamp(X, ...)` has the clamp's bounds.
  if (sharesInput(left, right)) return { ...steered, whenTrue: all.flatMap(({ checks }) => checks) };
  // An object's state says nothing of whose it is.
  const sides = [test.left, test.right];
  const isStateTest =
    sides.some(isConstant) ||
    (all.some(({ form }) => form === "property") &&
      !IDENTITY_WORD.test(sides.map((side) => print(throughLocals(side))).join() + print(test)) &&
      sides.some((side) => /^(?:number|choice)$/.test(dataKindOf(typeOf(frame.fn, side), ""))));
  const tested = all.filter(({ form }) => form !== "property" || !isStateTest);
  const isTeamTest = !isStateTest && /Team|Faction/.test(print(test));
  const rivals = isTeamTest ? all.filter(({ input }) => isReference(input)) : [];
  return {
    ...steered,
    whenTrue: checksOf(frame, test, tested, whenRecognised, all),
    whenFalse: checksOf(frame, test, rivals, () => ["known"]),
  };
}

/** A constant of an enum, or a parameter through which this caller passes one. */
export function enumeratorOf({ values }: Frame, expression: Expression): string | undefined {
  if (expression.kind !== "name") return undefined;
  const { variable } = expression;
  const isFixed = !variable || (variable.parameterIndex !== undefined && !variable.isReassigned);
  return isFixed ? values.get(expression)?.enumerator : undefined;
}

/** `INDEX_NONE` is how a look-up says no. */
export function truthOfConstant(expression: Expression): boolean | undefined {
  if (isNoIndex(expression)) return false;
  if (expression.kind === "name") return SUCCESS.test(print(expression)) || undefined;
  if (expression.kind !== "literal") return undefined;
  if (expression.type === "bool") return expression.value === "true";
  return expression.type === "null" ? false : undefined;
}

function isNoIndex(expression: Expression): boolean {
  if (expression.kind === "name") return expression.name === "INDEX_NONE";
  return (expression.kind === "unary" || expression.kind === "literal") && print(expression) === "-1";
}

export function isConstant(expression: Expression): boolean {
  if (expression.kind === "call") return expression.name === "StaticClass";
  if (expression.kind === "name") return expression.scope !== "" || /^[A-Z]+_/.test(expression.name);
  return expression.kind === "literal";
}

export function sharesInput(left: Value, right: Value): boolean {
  return left.taints.some(
    (one) => isDirect(one) && right.taints.some((other) => isDirect(other) && other.input.key === one.input.key),
  );
}
