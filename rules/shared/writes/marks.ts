// Whether a change comes with the call that gets it sent: a dirty mark, or a flush.
import type { Call } from "../../../src/facts/cpp/syntax.ts";
import {
  type Condition,
  calleesOf,
  callersOf,
  type FunctionInfo,
  flowOf,
  isConstruction,
  type Site,
  type Test,
} from "../../../src/model/index.ts";

export type MarkTest = (call: Site<Call>) => boolean;

/** How many helpers down, and how many callers up, a mark is looked for. */
const MAX_DEPTH = 2;

/** Whether a mark goes with a change: in its function or a helper, before or after it, or else in every caller. */
export function isMarked(change: Site, isMark: MarkTest, depth = MAX_DEPTH): boolean {
  const { fn } = change;
  if (fn.body.unreadable.length > 0) return true;
  const calls = flowOf(fn).calls.filter((call) => canRunTogether(change, call));
  if (calls.some(isMark) || calls.some((call) => marksInHelper(call, isMark, MAX_DEPTH))) return true;
  const callers = depth > 0 && !fn.rpc && !fn.hasSpecifier("BlueprintCallable") ? callersOf(fn) : [];
  return callers.length > 0 && callers.every((call) => isConstruction(call.fn) || isMarked(call, isMark, depth - 1));
}

function marksInHelper({ fn, expression }: Site<Call>, isMark: MarkTest, depth: number): boolean {
  const marks = (helper: FunctionInfo): boolean =>
    flowOf(helper).calls.some((call) => isMark(call) || (depth > 1 && marksInHelper(call, isMark, depth - 1)));
  return calleesOf(fn, expression).some(marks);
}

/** False for sites on opposite sides of one branch, or with a `return` between them. */
function canRunTogether(first: Site, second: Site): boolean {
  const refutes = (known: readonly Test[], condition: Condition): boolean => {
    if (condition.kind === "build") return false;
    if (condition.kind === "test")
      return known.some(({ expression, holds }) => expression === condition.expression && holds !== condition.holds);
    const isRefuted = (part: Condition): boolean => refutes(known, part);
    return condition.kind === "all" ? condition.parts.some(isRefuted) : condition.parts.every(isRefuted);
  };
  const excludes = (one: Site, other: Site): boolean =>
    refutes(certainTests(one.conditions), { kind: "all", parts: other.conditions });
  // Another pass of a loop can take the other side.
  return (
    (first.loop !== undefined && first.loop === second.loop) || !(excludes(first, second) || excludes(second, first))
  );
}

function certainTests(conditions: readonly Condition[]): Test[] {
  return conditions.flatMap((condition) => {
    if (condition.kind === "test") return [condition];
    return condition.kind === "all" ? certainTests(condition.parts) : [];
  });
}
