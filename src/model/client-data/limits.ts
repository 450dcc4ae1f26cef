import { print, someWithin, throughLocals } from "../../facts/cpp/expressions.ts";
import type { Expression } from "../../facts/cpp/syntax.ts";
import { LEAST_EMPTY_LIMIT, NO_LIMIT } from "../../unreal/sinks.ts";
import { numberOf } from "../flow/constants.ts";
import { type Frame, record } from "./frame.ts";
import type { Value } from "./values.ts";

const DISTANCE_CALL = /^(?:Dist\w*|Get\w*DistanceTo)$/;

/** A limit that every value meets, such as `MAX_int32`, also where a local or a constant stands for it. */
export function isEmptyLimit(frame: Frame, written: Expression): boolean {
  const { fn } = frame;
  const limit = throughLocals(written);
  if (limit.kind === "unary" && limit.operator === "-") return isEmptyLimit(frame, limit.operand);
  if (limit.kind === "call" && limit.arguments.length > 0) return false;
  if (NO_LIMIT.test(fn.file.cpp.code.slice(limit.start, limit.end))) return true;
  const size = limit.kind === "literal" ? Number(limit.value.replace(/'|\.?f$|u?l*$/gi, "")) : numberOf(fn, limit);
  return Math.abs(size ?? 0) >= LEAST_EMPTY_LIMIT;
}

/**
 * In `Dist(A, B) <= Range`, a client's `Range` is not what is being checked: it sets how far the server allows. Nor is a
 * number that was stored long before being checked by `Keys > 0`.
 */
export function recordLimit(frame: Frame, test: Expression, measure: Expression, measured: Value, limit: Value): void {
  const numbers = limit.taints.filter(({ form, input }) => form === "value" && input.kind === "number");
  if (numbers.length === 0 || measured.taints.some(({ form }) => form === "value" || form === "magnitude")) return;
  const isDistance = (inner: Expression): boolean => inner.kind === "call" && DISTANCE_CALL.test(inner.name);
  const target = print(test);
  const stored = numbers.filter(({ trail }) => trail.some(({ kind }) => kind === "load"));
  if (someWithin(throughLocals(measure), isDistance)) record(frame, test, numbers, { kind: "limit", target });
  else if (!print(measure).includes("Num()")) record(frame, test, stored, { kind: "threshold", target });
}
