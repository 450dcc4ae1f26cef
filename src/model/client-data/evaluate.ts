import { print } from "../../facts/cpp/expressions.ts";
import type { Binary, Cast, Expression, Index, Name, Ternary, Unary } from "../../facts/cpp/syntax.ts";
import { UNSCALED_TYPE } from "../../unreal/client-data.ts";
import { CONTAINER } from "../../unreal/members.ts";
import { macroDefinitions } from "../symbols/macros.ts";
import { propertyOf, typeOf } from "../symbols/types.ts";
import { assign, assignLocal, memberSlot } from "./assign.ts";
import { evaluateCall } from "./calls.ts";
import { asCondition, checksOf, compare, steeredBy, truthOfConstant } from "./checks.ts";
import { construct } from "./construct.ts";
import { runLambda } from "./follow.ts";
import { type Frame, memberNamed, record } from "./frame.ts";
import { isReference } from "./inputs.ts";
import { assuming, joined, type State } from "./state.ts";
import {
  both,
  type Check,
  carrying,
  either,
  FALSE,
  isDirect,
  negated,
  oneOf,
  readEntry,
  readField,
  sometimes,
  type Taint,
  TRUE,
  UNTAINTED,
  type Value,
  withChecks,
} from "./values.ts";

/** Any constant of one but its success stands for a refusal. */
const RESULT_ENUM = /^E\w*(?:Result|Error|Verdict|Reason)$/;

const NEGATIVE: Value = { ...UNTAINTED, isNegative: true };

/** The client's share in an expression. It records each sink on the way, and moves the frame's state on. */
export function evaluate(frame: Frame, expression: Expression): Value {
  const value = compute(frame, expression);
  frame.values.set(expression, value);
  return value;
}

export function evaluateCondition(frame: Frame, expression: Expression): Value {
  return asCondition(frame, expression, evaluate(frame, expression));
}

/** The states in which a condition holds and fails. */
export function branchesOf({ state, isRepeated }: Frame, condition: Value): [State | undefined, State | undefined] {
  const orElse = isRepeated ? state : undefined;
  return [assuming(state, condition.whenTrue) ?? orElse, assuming(state, condition.whenFalse) ?? orElse];
}

export function dereference(frame: Frame, at: Expression, pointer: Expression, { taints }: Value): void {
  const nullable = taints.filter(
    ({ form, input, within }) => within.length === 0 && (form === "found" || (form === "value" && isReference(input))),
  );
  if (nullable.length > 0) record(frame, at, nullable, { kind: "dereference", target: print(pointer) });
}

function compute(frame: Frame, expression: Expression): Value {
  const truth = truthOfConstant(expression);
  if (truth !== undefined)
    return truth
      ? TRUE
      : expression.kind !== "name" && print(expression) === "-1"
        ? { ...FALSE, isNegative: true }
        : FALSE;
  if (expression.kind === "name" && RESULT_ENUM.test(expression.scope)) return FALSE;
  switch (expression.kind) {
    case "literal":
      if (expression.type === "number" && expression.value.startsWith("-")) return NEGATIVE;
      return frame.run.isValidator && expression.value === "1" ? TRUE : UNTAINTED;
    case "this":
      return frame.state.slots.get(frame.receiver.key) ?? carrying(frame.receiver.taints);
    case "name":
      return read(frame, expression);
    case "member": {
      const object = evaluate(frame, expression.object);
      if (expression.isArrow) dereference(frame, expression, expression.object, object);
      const source = frame.run.sourceAt?.(frame.fn, expression);
      if (source) return source;
      // An effect's spec is reached as `Handle.Data`.
      return carrying(
        expression.name === "Data" && !expression.isArrow
          ? object.taints.flatMap(readData)
          : readField(object.taints, expression.name),
      );
    }
    case "call":
      return evaluateCall(frame, expression);
    case "index":
      return index(frame, expression);
    case "unary":
      return unary(frame, expression);
    case "binary":
      return binary(frame, expression);
    case "ternary":
      return choose(frame, expression);
    case "cast":
      return cast(frame, expression);
    case "composite": {
      const parts = expression.parts.map((part) => evaluate(frame, part));
      const [type, all] = [expression.type?.name ?? "", parts.flatMap(({ taints }) => taints)];
      if (!UNSCALED_TYPE.test(type)) return construct(frame, type, parts) ?? carrying(all);
      record(frame, expression, all.filter(isDirect), { kind: "look-up", target: type });
      return UNTAINTED;
    }
    case "assignment": {
      const value = evaluate(frame, expression.value);
      const { operator, target } = expression;
      const old = evaluate(frame, target);
      const added = operator === "-=" ? value.taints.map(flipped) : value.taints;
      assign(frame, expression, target, operator === "=" ? value : carrying(added), operator === "=" ? undefined : old);
      return value;
    }
    case "declaration": {
      const { variable } = expression;
      const { initialValue, type } = variable;
      const evaluateInitial = type.name === "bool" ? evaluateCondition : evaluate;
      // A named lambda runs where it is called or handed over.
      const value = initialValue && initialValue.kind !== "lambda" ? evaluateInitial(frame, initialValue) : UNTAINTED;
      assignLocal(frame, variable, value);
      return value;
    }
    case "lambda":
      return runLambda(frame, expression, []);
  }
}

function read(frame: Frame, name: Name): Value {
  const { state, receiver, run } = frame;
  if (name.variable) return state.slots.get(name.variable) ?? UNTAINTED;
  if (/^E[A-Z]/.test(name.scope)) return { ...UNTAINTED, enumerator: name.name };
  if (name.scope === "") {
    const holder = receiver.isStruct ? (state.slots.get(receiver.key)?.taints ?? []) : receiver.taints;
    if (holder.length > 0 && propertyOf(frame.fn, name)) return carrying(readField(holder, name.name));
    const stored = state.slots.get(memberSlot(frame, name.name));
    if (stored) return stored;
  }
  return run.isValidator ? constantValue(frame, name) : UNTAINTED;
}

/** A `const` or `constexpr` flag, or a macro, that is plainly true or false. */
function constantValue({ fn }: Frame, name: Name): Value {
  const declared = propertyOf(fn, name)?.declaration ?? fn.file.globals(name.name)[0];
  const home = propertyOf(fn, name)?.owner.file ?? fn.file;
  const isFixed =
    declared && !declared.annotation && /\bconst(?:expr)?\b/.test(home.cpp.code.slice(declared.start, declared.end));
  const macros = /^[A-Z][A-Z0-9_]+$/.test(name.name) ? macroDefinitions(fn.project, name.name) : [];
  const written = isFixed ? declared.initialValue : macros.length === 1 ? macros[0]?.replacement : undefined;
  return written?.trim() === "true" ? TRUE : written?.trim() === "false" ? FALSE : UNTAINTED;
}

function index(frame: Frame, expression: Index): Value {
  const container = evaluate(frame, expression.object);
  const { taints } = evaluate(frame, expression.index);
  // A whole struct is no index: it lies in some other field of whatever this one was read from.
  const keys = taints.filter(
    (taint) => isDirect(taint) && taint.within.length === 0 && !(taint.isUncertain && taint.input.kind === "record"),
  );
  if (keys.length > 0) {
    // A struct's own `operator[]` may well test the key.
    const type = typeOf(frame.fn, expression.object);
    const isCustom = type && !CONTAINER.test(type.name) && !type.isPointer && !type.text.includes("[");
    const kind = isCustom && frame.fn.project.classNamed(type.name, frame.fn.file)?.file.offsetsOf("operator").length;
    const { object } = expression;
    const array = memberNamed(object);
    record(frame, expression, keys, {
      kind: kind ? "unknown" : "index",
      target: print(object),
      array,
      isAsSent: frame.callers.length === 0 && isUntouchedParameter(expression.index),
    });
  }
  return carrying([...readEntry(container.taints), ...steeredBy(taints)]);
}

function isUntouchedParameter(expression: Expression): boolean {
  const variable = expression.kind === "name" ? expression.variable : undefined;
  return variable?.parameterIndex !== undefined && !variable.isReassigned;
}

function unary(frame: Frame, expression: Unary): Value {
  const { operator, operand } = expression;
  if (operator === "!") {
    const condition = evaluateCondition(frame, operand);
    return { ...negated(condition), taints: steeredBy(condition.taints) };
  }
  const value = evaluate(frame, operand);
  if (operator === "-") return { ...carrying(value.taints.map(flipped)), isNegative: !value.isNegative };
  if (operator === "&") return { ...TRUE, taints: value.taints };
  if (operator !== "*") return carrying(value.taints);
  // `*Class` unwraps a `TSubclassOf`, null or not.
  dereference(
    frame,
    expression,
    operand,
    carrying(value.taints.filter(({ input }) => input.type?.name !== "TSubclassOf")),
  );
  return carrying(value.taints.filter(({ form }) => form !== "found"));
}

function readData(taint: Taint): Taint[] {
  return taint.input.kind === "asset" || taint.input.kind === "number" ? [taint] : readField([taint], "Data");
}

function flipped(taint: Taint): Taint {
  return { ...taint, isNegated: !taint.isNegated };
}

function binary(frame: Frame, expression: Binary): Value {
  const { operator } = expression;
  if (operator === "&&" || operator === "||") return logical(frame, expression);
  const left = evaluate(frame, expression.left);
  const right = evaluate(frame, expression.right);
  if (/^(?:[<>]=?|[=!]=)$/.test(operator)) return compare(frame, expression, left, right);
  if (operator === "%" || operator === "&") {
    const limits = checksOf(frame, expression, left.taints.filter(isDirect), () => ["lower", "upper"], right.taints);
    return carrying(left.taints.map((taint) => withChecks(taint, limits)));
  }
  const value = operator === "*" || operator === "/" ? product(left, right) : sum(operator, left, right);
  return { ...value, taints: value.taints.filter(({ form }) => form !== "found") };
}

function sum(operator: string, left: Value, right: Value): Value {
  return carrying([...left.taints, ...(operator === "-" ? right.taints.map(flipped) : right.taints)]);
}

/** `-Price * Count` falls as `Count` grows. */
function product(left: Value, right: Value): Value {
  const scaled = ({ taints }: Value, by: Value): readonly Taint[] => (by.isNegative ? taints.map(flipped) : taints);
  const isNegative = Boolean(left.isNegative) !== Boolean(right.isNegative);
  return { ...carrying([...scaled(left, right), ...scaled(right, left)]), isNegative };
}

/** `A || B` is worked out as `!(!A && !B)`. */
function logical(frame: Frame, { operator, left, right }: Binary): Value {
  const oriented = (value: Value): Value => (operator === "&&" ? value : negated(value));
  const first = oriented(evaluateCondition(frame, left));
  const [goesOn, stops] = branchesOf(frame, first);
  if (!goesOn) return oriented(first);
  frame.state = goesOn;
  const second = oriented(evaluateCondition(frame, right));
  frame.state = joined([frame.state, stops]) ?? frame.state;
  // `if (bHeavy && Load > Max) return;` tests `Load` on some paths; `Load > 0 || Load < Max` never does.
  const isUntested = ({ input }: Check): boolean => !first.whenTrue?.some((other) => other.input.key === input.key);
  const onOnePath = first.whenFalse ? sometimes((second.whenFalse ?? []).filter(isUntested)) : [];
  return oriented({
    taints: steeredBy([...first.taints, ...second.taints]),
    whenTrue: both(first.whenTrue, second.whenTrue),
    whenFalse: both(either(first.whenFalse, both(first.whenTrue, second.whenFalse)), onOnePath),
  });
}

function choose(frame: Frame, { condition, whenTrue, whenFalse }: Ternary): Value {
  const test = evaluateCondition(frame, condition);
  const arms = branchesOf(frame, test).flatMap((start, index) => {
    if (!start) return [];
    frame.state = start;
    const value = evaluate(frame, index === 0 ? whenTrue : whenFalse);
    return [{ value, checks: frame.state.checks, state: frame.state }];
  });
  frame.state = joined(arms.map(({ state }) => state)) ?? frame.state;
  const value = oneOf(arms);
  return { ...value, taints: [...value.taints, ...steeredBy(test.taints)] };
}

function cast(frame: Frame, expression: Cast): Value {
  const { style, type, operand } = expression;
  const value = evaluate(frame, operand);
  if (style === "CastChecked") dereference(frame, expression, operand, value);
  const isDowncast =
    /^(?:static_cast|reinterpret_cast|StaticCast\w*|)$/.test(style) &&
    !/^FGameplayAbilityTargetData(?:Handle)?$/.test(type.name);
  const targetData = value.taints.filter(({ input, form }) => input.kind === "target-data" && form === "value");
  if (isDowncast && /^F[A-Z]/.test(type.name))
    record(frame, expression, targetData, { kind: "downcast", target: type.name });
  // A failed cast says nothing of the pointer.
  return style.includes("Cast") ? { ...value, whenFalse: [] } : value;
}
