// Whether a change comes with the call that gets it sent: a dirty mark, or a flush.
import type { Call } from "../../../src/facts/cpp/syntax.ts";
import {
  type CallEdge,
  type CallPath,
  type Condition,
  calleesOf,
  callersOf,
  findPath,
  flowOf,
  isConstruction,
  type Site,
  type Test,
} from "../../../src/model/index.ts";

export type MarkTest = (call: Site<Call>) => boolean;

/** How many helpers down, and how many callers up, a mark is looked for. */
const MAX_DEPTH = 2;

/** Whether a mark goes with a change: in its function or a helper, before or after it, or else in every caller. */
export function isMarked(change: Site, isMark: MarkTest): boolean {
  if (isMarkedBeside(change, isMark)) return true;
  const follows = ({ site }: CallEdge): boolean => !isConstruction(site.fn) && !isMarkedBeside(site, isMark);
  // The walk comes only to callers that leave the change unmarked.
  const isLastChance = ({ fn, edges }: CallPath): boolean =>
    edges.length === MAX_DEPTH ||
    fn.rpc !== undefined ||
    fn.hasSpecifier("BlueprintCallable") ||
    callersOf(fn).length === 0;
  return !findPath(change.fn, { direction: "callers", follows }, isLastChance);
}

function isMarkedBeside(site: Site, isMark: MarkTest): boolean {
  const { fn } = site;
  if (fn.body.unreadable.length > 0) return true;
  const calls = flowOf(fn).calls.filter((call) => canRunTogether(site, call));
  if (calls.some(isMark)) return true;
  const helpers = calls.flatMap(({ expression }) => calleesOf(fn, expression));
  const marks = ({ fn: helper }: CallPath): boolean => flowOf(helper).calls.some(isMark);
  return findPath(helpers, { direction: "callees", maxDepth: MAX_DEPTH - 1 }, marks) !== undefined;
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
