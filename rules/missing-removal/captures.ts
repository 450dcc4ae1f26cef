import { throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Call, Expression, Lambda } from "../../src/facts/cpp/syntax.ts";
import { flowOf, type Site, typeOf } from "../../src/model/index.ts";
import { unique } from "../../src/support/collections.ts";

/** What a lambda that is handed to a call relies on when it runs. */
export interface Captures {
  /** False only when its body has nothing that could be a member. */
  readonly mayUseThis: boolean;
  /** The outer locals that it uses which point at an engine object. */
  readonly pointers: readonly string[];
}

export function capturesAt({ fn, expression }: Site<Call>): Captures {
  const [lambda] = expression.arguments.flatMap(lambdasIn);
  if (!lambda) return { mayUseThis: true, pointers: [] };
  const inside = flowOf(fn)
    .sites.map((site) => site.expression)
    .filter(({ start, end }) => start > lambda.start && end <= lambda.end);
  const declared = inside.flatMap((inner) => (inner.kind === "declaration" ? [inner.variable] : []));
  const pointers = inside.flatMap((inner) => {
    if (inner.kind !== "name" || !inner.variable || declared.includes(inner.variable)) return [];
    const isCaptured = lambda.captures.some((capture) => capture === inner.name || capture === "=");
    const type = isCaptured && !inner.variable.elementOf ? typeOf(fn, inner) : undefined;
    return type && /^(?:const )?[UA][A-Z]\w* ?\*/.test(type.text) ? [inner.name] : [];
  });
  return { mayUseThis: inside.length === 0 || inside.some(mayBeOfThis), pointers: unique(pointers) };
}

function lambdasIn(written: Expression): Lambda[] {
  const value = throughLocals(written);
  if (value.kind === "call" && value.name === "CreateLambda") return value.arguments.flatMap(lambdasIn);
  return value.kind === "lambda" ? [value] : [];
}

function mayBeOfThis(inner: Expression): boolean {
  if (inner.kind === "name") return !inner.variable && inner.scope === "";
  return inner.kind === "this" || (inner.kind === "call" && !inner.receiver);
}
