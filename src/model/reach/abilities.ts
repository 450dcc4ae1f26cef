import { print } from "../../facts/cpp/expressions.ts";
import { memoize } from "../../support/memoize.ts";
import { EXECUTION_POLICIES, EXECUTION_POLICY } from "../../unreal/callbacks.ts";
import { type Machines, NOWHERE, OWNING_CLIENT, SERVER } from "../../unreal/machines.ts";
import { flowOf } from "../flow/sites.ts";
import type { ClassInfo } from "../symbols/class-info.ts";
import { parentChainOf } from "../symbols/family.ts";

/**
 * Where an ability and those below it are activated, when the C++ says. A policy that lets clients in counts only in
 * the class that sets it: a base's is a default, which assets often change.
 */
export const machinesActivating: (ability: ClassInfo) => Machines | undefined = memoize((ability: ClassInfo) => {
  const own = policySetBy(ability);
  const inherited = parentChainOf(ability).map(policySetBy).find(Boolean);
  const policy = own ?? (inherited === SERVER ? SERVER : undefined);
  if (policy === undefined) return undefined;
  return ability.descendants.reduce((machines, below) => machines | (policySetBy(below) ?? NOWHERE), policy);
});

function policySetBy({ constructors }: ClassInfo): Machines | undefined {
  const values = constructors
    .filter(({ words }) => words.has(EXECUTION_POLICY))
    .flatMap((fn) => flowOf(fn).sites)
    .flatMap(({ expression }) =>
      expression.kind === "assignment" && print(expression.target) === EXECUTION_POLICY ? [expression.value] : [],
    );
  const value = values.at(-1);
  return value && ((value.kind === "name" && EXECUTION_POLICIES.get(value.name)) || SERVER | OWNING_CLIENT);
}
