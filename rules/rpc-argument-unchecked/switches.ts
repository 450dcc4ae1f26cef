import type { Expression, Variable } from "../../src/facts/cpp/syntax.ts";
import {
  argumentsOf,
  type Condition,
  calleesOf,
  changesOf,
  type FunctionInfo,
  flowOf,
  isKind,
  type Rpc,
  type StateChange,
  type StateTest,
  siteOf,
  stateTestsIn,
  testsIn,
} from "../../src/model/index.ts";
import { GATE_NAME } from "../../src/unreal/conventions/client-data.ts";

const MAX_FORWARDS = 3;

/** A bool from the client that does nothing but get it past one of the server's tests. */
export interface GateSwitch {
  readonly flag: string;
  readonly gate: StateTest;
  readonly change: StateChange;
}

export function gateSwitchOf(rpc: Rpc): GateSwitch | undefined {
  for (const body of rpc.implementations) {
    for (const [position, { name, type }] of body.definition.parameters.entries()) {
      const flag = type.name === "bool" ? soleUseOf(body, position) : undefined;
      const found = flag && switchBy(flag, changesOf(rpc));
      if (found) return { flag: name, ...found };
    }
  }
  return undefined;
}

/**
 * The parameter under which the flag is used, when it is used once. In `if (bOn && Stamina <= 0) return; bRuns = bOn;`
 * it is also the request itself, and only starting needs the test.
 */
function soleUseOf(fn: FunctionInfo, position: number, forwards = 0): Variable | undefined {
  const parameter = fn.body.parameters[position];
  const [use, another] = flowOf(fn).sites.filter(({ expression }) => refersTo(expression, parameter));
  if (!use || another) return undefined;
  const call = siteOf(fn, use.parent);
  if (!call || !isKind(call, "call")) return parameter;
  const [callee] = forwards < MAX_FORWARDS ? calleesOf(fn, call.expression) : [];
  return callee && soleUseOf(callee, argumentsOf(call.expression).indexOf(use.expression), forwards + 1);
}

function switchBy(flag: Variable, changes: readonly StateChange[]): Omit<GateSwitch, "flag"> | undefined {
  const isOnlyFlag = (condition: Condition): boolean => {
    const tests = testsIn([condition]);
    return tests.length > 0 && tests.every(({ expression }) => refersTo(expression, flag));
  };
  for (const change of changes) {
    for (const { fn, conditions } of [...change.edges.map(({ site }) => site), change.site]) {
      const choice = choicesIn(conditions).find((parts) => parts.some(isOnlyFlag));
      const [gate] = stateTestsIn(fn, choice ?? [], GATE_NAME);
      if (gate) return { gate, change };
    }
  }
  return undefined;
}

/** Each set of alternatives of which one is enough. */
function choicesIn(conditions: readonly Condition[]): (readonly Condition[])[] {
  return conditions.flatMap((condition) => {
    if (condition.kind !== "all" && condition.kind !== "any") return [];
    return [...(condition.kind === "any" ? [condition.parts] : []), ...choicesIn(condition.parts)];
  });
}

function refersTo(expression: Expression, variable: Variable | undefined): boolean {
  return variable !== undefined && expression.kind === "name" && expression.variable === variable;
}
