import { throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import { LOCAL_CLOCKS, SHARED_CLOCK, TIME_SINCE } from "../../src/unreal/clocks.ts";

/** A comparison counts as its left side less its right. */
export interface Sum {
  readonly added: readonly Expression[];
  readonly subtracted: readonly Expression[];
}

const DIFFERENCE = /^(?:-|[<>]=?)$/;

export function isSum(expression: Expression | undefined): boolean {
  if (expression?.kind === "call") return expression.name === TIME_SINCE;
  return expression?.kind === "binary" && (expression.operator === "+" || DIFFERENCE.test(expression.operator));
}

/** Seen through locals and casts. Anything that is no sum is its own only term. */
export function sumOf(expression: Expression): Sum {
  const value = throughLocals(expression);
  if (value.kind === "cast") return sumOf(value.operand);
  if (value.kind === "call" && value.name === TIME_SINCE && value.arguments[0])
    return joined({ added: [value], subtracted: [] }, negated(sumOf(value.arguments[0])));
  if (value.kind !== "binary" || !isSum(value)) return { added: [value], subtracted: [] };
  const right = sumOf(value.right);
  return joined(sumOf(value.left), value.operator === "+" ? right : negated(right));
}

export function negated({ added, subtracted }: Sum): Sum {
  return { added: subtracted, subtracted: added };
}

function joined(left: Sum, right: Sum): Sum {
  return { added: [...left.added, ...right.added], subtracted: [...left.subtracted, ...right.subtracted] };
}

export function isLocalClock(term: Expression): boolean {
  if (term.kind === "call" && term.name === TIME_SINCE) return true;
  return (term.kind === "call" || term.kind === "member") && LOCAL_CLOCKS.includes(term.name);
}

/** Now, or some time from now. Whatever is subtracted could be another moment, and the result a duration. */
export function isMoment(expression: Expression): boolean {
  const { added, subtracted } = sumOf(expression);
  const isClock = (term: Expression): boolean =>
    isLocalClock(term) || (term.kind === "call" && term.name === SHARED_CLOCK);
  return subtracted.length === 0 && added.some(isClock);
}
