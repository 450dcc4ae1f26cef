import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Exit, Frame, Run } from "./frame.ts";
import { type State, withSlot } from "./state.ts";
import { walkBody } from "./statements.ts";
import { UNTAINTED, type Value } from "./values.ts";

/** Enough for any real handler; past it, calls count as code that cannot be followed. */
const CALL_BUDGET = 400;

export function newRun(
  options: Partial<Pick<Run, "isValidator" | "sourceAt" | "recordsOperands" | "budget">> = {},
): Run {
  return {
    sinks: [],
    entered: new Set(),
    dealsDamage: false,
    testsInput: false,
    isValidator: false,
    budget: CALL_BUDGET,
    ...options,
  };
}

/** Walks `fn` as an entry point, with these values for its parameters. */
export function runFunction(run: Run, fn: FunctionInfo, start: State, values: readonly Value[]): Exit[] {
  const frame: Frame = {
    run,
    fn,
    receiver: { key: "", taints: [], isStruct: false },
    callers: [],
    values: new Map(),
    state: fn.body.parameters.reduce(
      (state, parameter, index) => withSlot(state, parameter, values[index] ?? UNTAINTED),
      start,
    ),
    exits: [],
    steering: [],
    isRepeated: false,
  };
  walkBody(frame, fn.body.block);
  return frame.exits;
}
