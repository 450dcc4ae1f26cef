import { guarantees, type Sink, siteOf } from "../../../src/model/index.ts";

/** A longer chain has too many places where a check could have been missed. */
const MAX_PROVEN_CALLS = 5;

export function callsOn({ taint }: Sink): number {
  return taint.trail.filter(({ kind }) => kind === "call").length;
}

/** The member or query, of those that `pattern` picks, that has to be true for the value to get there. */
export function requiredOnTheWay({ fn, expression, taint }: Sink, pattern: RegExp): string | undefined {
  const sites = [
    ...taint.trail.map((hop) => (hop.kind === "call" ? siteOf(hop.fn, hop.call) : undefined)),
    fn && siteOf(fn, expression),
  ];
  let required: string | undefined;
  const isRequired = sites.some((site) =>
    guarantees(site?.conditions ?? [], ({ expression: test, holds, isAssertion }) => {
      const isArgument = test.kind === "name" && test.variable?.parameterIndex !== undefined;
      if (!holds || isAssertion || isArgument || !("name" in test) || !pattern.test(test.name)) return false;
      required = test.name;
      return true;
    }),
  );
  return isRequired ? required : undefined;
}

export function isFarAway(sink: Sink): boolean {
  return callsOn(sink) > MAX_PROVEN_CALLS;
}
