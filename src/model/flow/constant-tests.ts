import type { Expression, Variable } from "../../facts/cpp/syntax.ts";

const ZERO = /^0*\.?0*f?$/i;

/**
 * Whether a test can never come out as `holds`, because it is of a local that is still its first null or zero. Any
 * earlier use may have filled the local in. A constant bool is left alone: it is a switch, or a stub to be reported.
 */
export function isRuledOutByLocal(test: Expression, holds: boolean, used: ReadonlySet<Variable>): boolean {
  const isEmpty = (inner: Expression | undefined): boolean =>
    inner?.kind === "literal" && (inner.type === "null" || (inner.type === "number" && ZERO.test(inner.value)));
  const isStillEmpty = (inner: Expression | undefined): boolean => {
    const local = inner?.kind === "name" ? inner.variable : undefined;
    if (!local || local.isReassigned || local.parameterIndex !== undefined) return false;
    return !used.has(local) && isEmpty(local.initialValue);
  };
  // Only what is evaluated first counts: `Find(Out) && Out` fills it in on the way.
  if (test.kind === "binary" && (test.operator === "&&" || test.operator === "||"))
    return holds === (test.operator === "&&") && isRuledOutByLocal(test.left, holds, used);
  if (test.kind === "unary" && test.operator === "!") return isRuledOutByLocal(test.operand, !holds, used);
  if (test.kind === "call") return holds && test.name === "IsValid" && isStillEmpty(test.arguments[0]);
  if (test.kind !== "binary") return holds && isStillEmpty(test);
  if (!isStillEmpty(test.left) || !isEmpty(test.right)) return false;
  return (holds ? /^(?:[<>]|!=)$/ : /^[<>=]=$/).test(test.operator);
}
