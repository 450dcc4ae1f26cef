import type { Evidence } from "../../diagnostic/violation.ts";
import { print } from "../../facts/cpp/expressions.ts";
import { code } from "../../support/prose.ts";
import { nameBeside } from "../naming.ts";
import type { Route, Step } from "./reach.ts";

/** A route as evidence, from its origin down. */
export function routeEvidence({ origin, start, steps }: Route): Evidence[] {
  const { path, line } = origin.site ?? start;
  const hops = steps.map((step) => {
    const { site } = step.entrance;
    return { path: site.path, line: site.line, note: `${code(site.fn.symbol)} ${describeStep(step)}` };
  });
  return [{ path, line, note: origin.note }, ...hops];
}

function describeStep({ entrance: { kind, binding, site }, fn }: Step): string {
  const name = nameBeside(site.fn, fn);
  if (kind === "call") return `calls ${name}`;
  if (kind === "timer") return `sets a timer for ${name}`;
  return binding?.delegate ? `binds ${code(print(binding.delegate))} to ${name}` : `hands over ${name} to run later`;
}
