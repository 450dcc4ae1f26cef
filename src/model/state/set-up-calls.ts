import { callersOf } from "../calls/calls.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { isNewObject } from "./replicated-writes.ts";

const FILLS_IN = /^Init|^Set[uU]p|^On\w*Created$/;

/** Whether C++ calls the function, and only to fill in an object that is being made. */
export function isCalledOnlyToSetUp(fn: FunctionInfo): boolean {
  // An override that hands the call up stands for its own callers.
  const calls = callersOf(fn).flatMap((call) => (call.expression.scope === "Super" ? callersOf(call.fn) : [call]));
  return (
    calls.length > 0 && calls.every((call) => FILLS_IN.test(call.fn.symbol) || isNewObject(call.expression.receiver))
  );
}
