import { throughLocals } from "../../facts/cpp/expressions.ts";
import { CLAMPING_METHOD } from "../../unreal/sinks.ts";
import type { Invocation } from "./calls.ts";
import { checksOf, sharesInput, whenLimited } from "./checks.ts";
import { type Frame, memberNamed } from "./frame.ts";
import { isEmptyLimit } from "./limits.ts";
import { type Check, type CheckKind, carrying, type Taint, UNTAINTED, type Value, withChecks } from "./values.ts";

type Side = "lower" | "upper";

const BOTH: readonly Side[] = ["lower", "upper"];

/** `Clamp`, `Min`, `Max` and their kin give a copy that is within bounds; `undefined` for any other call. */
export function clamp(frame: Frame, invocation: Invocation): Value | undefined {
  const { call, receiver, values } = invocation;
  const at = (position: number): Value => values.at(position) ?? UNTAINTED;
  /** The subject as the argument at `position` limits it. A limit that grows with the subject is none. */
  const limited = (subject: Value, position: number, sides: readonly Side[]): Value => {
    const limit = call.arguments.at(position);
    const isEmpty = sharesInput(subject, at(position)) || (limit !== undefined && isEmptyLimit(frame, limit));
    return isEmpty ? subject : bounded(frame, invocation, subject, at(position), sides);
  };
  if (call.receiver) return CLAMPING_METHOD.test(call.name) ? limited(receiver, -1, BOTH) : undefined;
  if (/^(?:F?Clamp(?:Angle)?|Wrap|clamp)$/.test(call.name)) return limited(limited(at(0), 1, ["lower"]), 2, ["upper"]);
  if (/^F?ClampVector\w*$/.test(call.name)) return limited(at(0), -1, BOTH);
  if (/^(?:GetMappedRangeValue|MapRange)Clamped$/.test(call.name))
    return bounded(frame, invocation, together(values), UNTAINTED, BOTH);
  if (/^[VF]InterpConstantTo$/.test(call.name))
    return together([at(0), bounded(frame, invocation, at(1), together(values.slice(2)), BOTH)]);
  if (!/^F?(?:Min|Max)$/i.test(call.name)) return undefined;
  const side = /min$/i.test(call.name) ? "upper" : "lower";
  return together([limited(at(0), 1, [side]), limited(at(1), 0, [side])]);
}

function together(values: readonly Value[]): Value {
  return carrying(values.flatMap(({ taints }) => taints));
}

function bounded(frame: Frame, { call }: Invocation, subject: Value, limit: Value, sides: readonly Side[]): Value {
  const isOfSum = call.arguments.map(throughLocals).some((operand) => {
    if (operand.kind !== "binary" || operand.operator !== "+") return false;
    const terms = [operand.left, operand.right];
    const isTainted = terms.some((term) => frame.values.get(term)?.taints.length);
    return isTainted && terms.some((term) => memberNamed(term) !== undefined);
  });
  const within = (taint: Taint): Taint => {
    const kinds = (): CheckKind[] =>
      taint.input.kind === "text" ? ["length"] : sides.flatMap((side) => whenLimited(taint, side));
    const weakness = (taint.isNegated || isOfSum) && taint.input.kind === "number" ? "total" : undefined;
    const checks = checksOf(frame, call, [taint], kinds, limit.taints);
    return withChecks(
      taint,
      checks.map((check): Check => ({ ...check, isClamp: true, weakness })),
    );
  };
  return carrying(subject.taints.map(within));
}
