import { print, someWithin, throughLocals } from "../../facts/cpp/expressions.ts";
import type { Expression } from "../../facts/cpp/syntax.ts";
import { code } from "../../support/prose.ts";
import { AI_ORDER_WORD, ALLEGIANCE_WORD, TARGET_NAME } from "../../unreal/client-data.ts";
import { sendersOf } from "../calls/calls.ts";
import { testsIn } from "../flow/conditions.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Rpc } from "../symbols/rpc.ts";
import { memberNamed, type Run } from "./frame.ts";
import { conditionsTestedBy } from "./game-state.ts";
import type { Flow } from "./grade.ts";
import type { Check } from "./values.ts";

/** A stored target may be anywhere, when the class compares its distance with a range before it acts. */
export function creditLaterRangeTests({ sinks }: Run, body: FunctionInfo): void {
  sinks.forEach((sink, index) => {
    const { kind, target, taint } = sink;
    if (kind !== "write" || taint.input.kind !== "object" || !TARGET_NAME.test(target)) return;
    const checks = (body.owner?.functions ?? [])
      .filter((fn) => fn !== body && fn.words.has(target) && mayMeasureTarget(fn))
      .flatMap((fn) =>
        testsIn(conditionsTestedBy(fn))
          .filter(({ expression }) => comparesDistanceTo(expression, target))
          .map(({ expression }): Check => {
            const evidence = { path: fn.path, line: expression.line, note: code(print(expression)) };
            return { input: taint.input, kind: "known", evidence, restsOn: [] };
          }),
      );
    sinks[index] = { ...sink, taint: { ...taint, checks: [...taint.checks, ...checks] } };
  });
}

/** Nothing is parsed. */
export function mayMeasureTarget(fn: FunctionInfo): boolean {
  return hasWord(fn, /Dist/) && hasWord(fn, TARGET_NAME);
}

function comparesDistanceTo(test: Expression, member: string): boolean {
  if (test.kind !== "binary" || !/^[<>]/.test(test.operator)) return false;
  return [test.left, test.right]
    .map(throughLocals)
    .some(
      (side) =>
        side.kind === "call" &&
        side.name.includes("Dist") &&
        someWithin(side, (inner) => memberNamed(inner) === member),
    );
}

/** An order to the computer's pawns, from a class that picks and sends them with no notion of whose they are. */
export function ordersSharedUnits(rpc: Rpc, body: FunctionInfo, { sink, input, gap }: Flow): boolean {
  if (!gap || input.kind !== "object" || (sink.kind !== "action" && sink.kind !== "unknown")) return false;
  if (!hasWord(body, AI_ORDER_WORD) || rpc.owner.functions.some((fn) => hasWord(fn, ALLEGIANCE_WORD))) return false;
  const senders = sendersOf(rpc);
  return senders.length > 0 && senders.every(({ fn }) => fn.owner === rpc.owner);
}

function hasWord({ words }: FunctionInfo, pattern: RegExp): boolean {
  return [...words].some((word) => pattern.test(word));
}
