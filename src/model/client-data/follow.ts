import { print } from "../../facts/cpp/expressions.ts";
import type { Call, Expression, Lambda } from "../../facts/cpp/syntax.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { assign } from "./assign.ts";
import type { Invocation } from "./calls.ts";
import { type Exit, type Frame, placeOf, type Receiver } from "./frame.ts";
import { assuming, joined, type Slot, withSlot } from "./state.ts";
import { walkBody } from "./statements.ts";
import {
  carrying,
  type Hop,
  isChosenObject,
  oneAnswerOf,
  sometimes,
  type Taint,
  UNTAINTED,
  type Value,
} from "./values.ts";

/** Walks into each body that the call can run, and brings back what they return and change. */
export function follow(
  frame: Frame,
  invocation: Invocation,
  callees: readonly FunctionInfo[],
  written: readonly Expression[] = [],
): Value {
  const { call } = invocation;
  const isInterfaceCall = written.length > 0 && written.length < call.arguments.length;
  const self = isInterfaceCall ? (invocation.values[0] ?? UNTAINTED) : invocation.receiver;
  const values = isInterfaceCall ? invocation.values.slice(1) : invocation.values;
  const before = frame.state;
  const results = callees.map((callee) => {
    frame.state = before;
    const inner = enter(frame, call, callee, self, values);
    const start = inner.state;
    walkBody(inner, callee.body.block);
    const end = joined(inner.exits.map(({ state }) => state)) ?? start;
    const isKept = (slot: Slot): boolean => before.slots.has(slot) || (typeof slot === "string" && slot.includes("/"));
    frame.state = { checks: end.checks, slots: new Map([...end.slots].filter(([slot]) => isKept(slot))) };

    const copyBack = (slot: Slot, target: Expression | undefined): void => {
      const value = end.slots.get(slot);
      if (target && value && value !== start.slots.get(slot)) assign(frame, call, target, value);
    };
    callee.body.parameters.forEach((parameter, index) => {
      if (parameter.type.isReference && !parameter.type.isConst) copyBack(parameter, written[index]);
    });
    if (inner.receiver.isStruct && inner.receiver !== frame.receiver) copyBack(inner.receiver.key, call.receiver);
    // A struct of results may say that a test failed, in a way that is not followed.
    const passed = /Result|Status|Outcome/.test(callee.definition.returnType.name)
      ? inner.exits.at(-1)?.state.checks
      : undefined;
    frame.state =
      assuming(frame.state, sometimes(passed?.filter((check) => !end.checks.includes(check)) ?? [])) ?? frame.state;
    const value = resultOf(inner.exits);
    // A Blueprint can override the event, so its answer is not a constant.
    const isOpen = callee.hasSpecifier("BlueprintNativeEvent");
    const result = isOpen ? { ...value, whenTrue: value.whenTrue ?? [], whenFalse: value.whenFalse ?? [] } : value;
    return { value: result, checks: [], state: frame.state };
  });
  frame.state = joined(results.map(({ state }) => state)) ?? before;
  return oneAnswerOf(results);
}

function enter(frame: Frame, call: Call, callee: FunctionInfo, self: Value, values: readonly Value[]): Frame {
  frame.run.budget--;
  frame.run.entered.add(callee);
  const step: Hop = { ...placeOf(frame, call), kind: "call", fn: frame.fn, call, callee };
  const passed = (taints: readonly Taint[]): Taint[] =>
    taints.map((taint) => ({ ...taint, trail: [...taint.trail, step] }));
  const receiver = receiverOf(frame, call, callee, passed(self.taints));
  let { state } = frame;
  if (receiver.isStruct && receiver !== frame.receiver)
    state = withSlot(state, receiver.key, carrying(passed(self.taints)));
  callee.body.parameters.forEach((parameter, index) => {
    const value = values[index] ?? UNTAINTED;
    state = withSlot(state, parameter, value.taints.length > 0 ? { ...value, taints: passed(value.taints) } : value);
  });
  const callers = [...frame.callers, frame.fn];
  const entry = frame.entry ?? placeOf(frame, call);
  const action = frame.action ?? (receiver.taints.length > 0 ? callee.symbol : undefined);
  return {
    ...frame,
    fn: callee,
    receiver,
    callers,
    entry,
    action,
    isQuery: frame.action ? frame.isQuery : action !== undefined && isQuery(callee),
    values: new Map(),
    state,
    exits: [],
    isRepeated: false,
  };
}

function isQuery({ definition, symbol }: FunctionInfo): boolean {
  return definition.returnType.text !== "void" && /^(?:Get|Find|Is|Has|Can)(?![a-z])/.test(symbol);
}

function receiverOf(frame: Frame, call: Call, callee: FunctionInfo, taints: readonly Taint[]): Receiver {
  const isOnAnother = call.receiver !== undefined || call.name.startsWith("Execute_");
  if (!isOnAnother)
    return callee.owner && !callee.declaration?.isStatic
      ? frame.receiver
      : { key: "static", taints: [], isStruct: false };
  if (callee.owner?.declaration.isStruct) return { key: `struct ${frame.callers.length}`, taints: [], isStruct: true };
  return {
    key: `${frame.receiver.key}>${print(call.receiver ?? call)}`,
    taints: taints.filter(isChosenObject),
    isStruct: false,
  };
}

export function resultOf(exits: readonly Exit[]): Value {
  return exits.length === 0
    ? UNTAINTED
    : oneAnswerOf(exits.map(({ value, state }) => ({ value, checks: state.checks })));
}

/** A lambda may run any number of times, now or later, so what it checks does not hold after it. */
export function runLambda(frame: Frame, lambda: Lambda, values: readonly Value[]): Value {
  if (frame.run.budget-- <= 0) return UNTAINTED;
  const inner: Frame = { ...frame, exits: [], isRepeated: true };
  lambda.parameters.forEach((parameter, index) => {
    inner.state = withSlot(inner.state, parameter, values[index] ?? UNTAINTED);
  });
  walkBody(inner, lambda.body);
  frame.state = joined([frame.state, ...inner.exits.map(({ state }) => state)]) ?? frame.state;
  return resultOf(inner.exits);
}
