import { print } from "../../facts/cpp/expressions.ts";
import type { BuildSwitch, Expression, If, Loop, Statement, Switch } from "../../facts/cpp/syntax.ts";
import { REQUIRING_MACRO } from "../../unreal/sinks.ts";
import { holdsInShipping, macroDefinitions } from "../symbols/macros.ts";
import { checksOf, enumeratorOf, steeredBy, whenRecognised } from "./checks.ts";
import { branchesOf, evaluate, evaluateCondition } from "./evaluate.ts";
import { type Frame, record } from "./frame.ts";
import { assuming, joined, type State, withSlot } from "./state.ts";
import { carrying, FALSE, isDirect, readElement, sometimes, type Taint, UNTAINTED } from "./values.ts";

interface Jumps {
  readonly breaks: State[];
  readonly continues: State[];
}

/** Walks a body from the frame's state, and adds each way out of it to the frame's exits. */
export function walkBody(frame: Frame, body: Statement): void {
  const end = walk(frame, body, frame.state, { breaks: [], continues: [] });
  if (end) frame.exits.push({ value: UNTAINTED, state: end });
}

function walk(
  frame: Frame,
  statement: Statement | undefined,
  state: State | undefined,
  jumps: Jumps,
): State | undefined {
  if (!state || !statement) return state;
  frame.state = state;
  switch (statement.kind) {
    case "block":
      return statement.statements.reduce<State | undefined>((now, inner) => walk(frame, inner, now, jumps), state);
    case "expression":
      frame.discarded = statement.expression;
      evaluate(frame, statement.expression);
      return afterReturningMacro(frame, statement.expression);
    case "if":
      return branch(frame, statement, jumps);
    case "loop":
      return repeat(frame, statement);
    case "switch":
      return select(frame, statement, jumps);
    case "build-switch":
      return selectBuild(frame, statement, jumps);
    case "return": {
      const evaluateResult = frame.fn.definition.returnType.name === "bool" ? evaluateCondition : evaluate;
      const { value: result } = statement;
      const value = !result ? UNTAINTED : isBlankStruct(frame, result) ? FALSE : evaluateResult(frame, result);
      frame.exits.push({ value, state: frame.state });
      return undefined;
    }
    case "break":
    case "continue":
      (statement.kind === "break" ? jumps.breaks : jumps.continues).push(state);
      return undefined;
  }
}

/** `return FSlot();` is how a look-up that returns a struct says no. */
function isBlankStruct({ fn }: Frame, result: Expression): boolean {
  if (result.kind === "composite") return result.parts.length === 0;
  if (result.kind !== "call" || result.receiver || result.arguments.length > 0) return false;
  const { name } = fn.definition.returnType;
  return result.name === name || (result.scope === name && /^(?:Invalid|None|Empty)$/.test(result.name));
}

function branch(frame: Frame, { condition, whenTrue, whenFalse }: If, jumps: Jumps): State | undefined {
  const value = evaluateCondition(frame, condition);
  const [taken, skipped] = branchesOf(frame, value);
  const { steering } = frame;
  frame.steering = [...steering, ...steeredBy(value.taints)];
  const ends = [walk(frame, whenTrue, taken, jumps), walk(frame, whenFalse, skipped, jumps)];
  frame.steering = steering;
  const end = joined(ends);
  // An early return inside one arm still tests the input on that path.
  const starts = [taken, skipped];
  const inOneArm = ends.flatMap(
    (arm, index) => arm?.checks.filter((check) => !starts[index]?.checks.includes(check)) ?? [],
  );
  return end && ends.every(Boolean) ? assuming(end, sometimes(inOneArm)) : end;
}

function repeat(frame: Frame, loop: Loop): State | undefined {
  const { isRepeated } = frame;
  const container = loop.elements[0]?.elementOf;
  const element = container ? carrying(readElement(evaluate(frame, container).taints)) : UNTAINTED;
  const before = frame.state;
  frame.isRepeated = true;
  for (const variable of loop.elements) frame.state = withSlot(frame.state, variable, element);
  const test = loop.condition ? evaluateCondition(frame, loop.condition) : UNTAINTED;
  const counted = loop.condition && countsOf(frame, loop.condition);
  const tested = frame.state;
  const jumps: Jumps = { breaks: [], continues: [] };
  const end = joined([walk(frame, loop.body, branchesOf(frame, test)[0], jumps), ...jumps.continues]);
  frame.isRepeated = isRepeated;
  if (loop.condition && counted) {
    const use = { kind: "loop", target: print(loop.condition), mayStopEarly: jumps.breaks.length > 0 } as const;
    record({ ...frame, state: tested }, loop.condition, counted, use);
  }
  // What each pass shows of its element holds for the whole list, even an empty one.
  const ofElements = (end?.checks ?? []).filter(
    ({ input }) => input.key.includes("[]") || input.kind === "target-data",
  );
  return joined([assuming(before, ofElements), end, ...jumps.breaks]);
}

/** The inputs that say how often `for (...; I < Count; ...)` runs. */
function countsOf(frame: Frame, condition: Expression): Taint[] | undefined {
  if (condition.kind !== "binary" || !/^[<>]=?$/.test(condition.operator)) return undefined;
  const count = condition.operator.startsWith("<") ? condition.right : condition.left;
  return frame.values
    .get(count.kind === "assignment" ? count.target : count)
    ?.taints.filter((taint) => isDirect(taint) && taint.input.kind === "number");
}

function select(frame: Frame, { subject, cases }: Switch, outer: Jumps): State | undefined {
  const { taints } = evaluate(frame, subject);
  const { state, steering } = frame;
  const matched = assuming(state, checksOf(frame, subject, taints.filter(isDirect), whenRecognised));
  const jumps: Jumps = { breaks: [], continues: outer.continues };
  frame.steering = [...steering, ...steeredBy(taints)];
  let current: State | undefined;
  const known = enumeratorOf(frame, subject);
  const taken = cases.find(({ value }) => value?.kind === "name" && value.name === known);
  for (const arm of cases) {
    const entered = taken && taken !== arm ? undefined : arm.value ? matched : state;
    current = walk(frame, arm.body, joined([current, entered]), jumps);
  }
  frame.steering = steering;
  return joined([...jumps.breaks, current, taken || cases.some(({ value }) => !value) ? undefined : state]);
}

/** Only what a shipping build keeps is walked. */
function selectBuild(frame: Frame, { arms }: BuildSwitch, jumps: Jumps): State | undefined {
  const { state, fn } = frame;
  const verdicts = arms.map(({ condition }) => holdsInShipping(fn.project, condition));
  const ends = arms.map(({ body }, index) => (verdicts[index] === false ? undefined : walk(frame, body, state, jumps)));
  const isExhaustive = verdicts.includes(true) || arms.some(({ isElse }) => isElse);
  const hasUnwalkedArm = verdicts.every((verdict) => verdict === false);
  return joined(isExhaustive && !hasUnwalkedArm ? ends : [...ends, state]);
}

/** A project's `RETURN_IF(Test)` or `ENSURE_OR_RETURN(Test)`. */
function afterReturningMacro(frame: Frame, call: Expression): State | undefined {
  if (call.kind !== "call" || !/^[A-Z][A-Z0-9_]+$/.test(call.name) || call.name.startsWith("UE_")) return frame.state;
  const [test] = call.arguments;
  const macro = macroDefinitions(frame.fn.project, call.name).find(({ replacement }) => /\breturn\b/.test(replacement));
  if (!test || !(macro || REQUIRING_MACRO.test(call.name))) return frame.state;
  const [whenTrue, whenFalse] = branchesOf(frame, evaluateCondition(frame, test));
  const [goesOn, leaves] =
    !macro || /\bif\s*\([\s(]*(?:UNLIKELY\s*\(\s*)?!|==\s*(?:nullptr|false)/.test(macro.replacement)
      ? [whenTrue, whenFalse]
      : [whenFalse, whenTrue];
  if (leaves) frame.exits.push({ value: { ...UNTAINTED, whenTrue: undefined }, state: leaves });
  return goesOn;
}
