import type { Lambda } from "../../facts/cpp/syntax.ts";
import { EVERYWHERE, type Machines, NOWHERE } from "../../unreal/machines.ts";
import { type Binding, bindingAround } from "../calls/bindings.ts";
import { flowOf, type Site, siteOf } from "../flow/sites.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { machinesPassing } from "./guards.ts";

/** How each lambda around a site is bound to run later, innermost first. One that an algorithm runs at once has none. */
export function lambdaBindingsAround({ fn, lambda }: Site): Binding[] {
  const made = siteOf(fn, lambda);
  if (!made) return [];
  const bindings = usesOf(made).flatMap((use) => bindingAround(use) ?? []);
  return [...bindings.filter(({ kind }) => kind !== "other").slice(0, 1), ...lambdaBindingsAround(made)];
}

/** The machines that a function's own guards let as far as a site. A local lambda runs only where it is used. */
export function machinesReaching(site: Site): Machines {
  const own = machinesPassing(site.fn, site.conditions);
  return site.lambda ? own & machinesUsing(site.fn, site.lambda) : own;
}

function machinesUsing(fn: FunctionInfo, lambda: Lambda): Machines {
  const made = siteOf(fn, lambda);
  const uses = made ? usesOf(made) : [];
  return uses.length === 0 ? EVERYWHERE : uses.reduce((machines, use) => machines | machinesReaching(use), NOWHERE);
}

/** Where a lambda is called or handed on: where it is made, or else each later use of the local that holds it. */
function usesOf(made: Site): Site[] {
  if (made.parent?.kind !== "declaration") return [made];
  const { variable, end } = made.parent;
  return flowOf(made.fn).sites.filter(
    ({ expression }) =>
      (expression.kind === "name" || expression.kind === "call") &&
      expression.variable === variable &&
      expression.start >= end,
  );
}
