import { throughLocals } from "../../facts/cpp/expressions.ts";
import type { Call, Expression } from "../../facts/cpp/syntax.ts";
import { memoize } from "../../support/memoize.ts";
import { EVERYWHERE, type Machines, NOWHERE } from "../../unreal/machines.ts";
import { argumentsOf } from "../calls/calls.ts";
import { conditionOf, type Test, testsIn } from "../flow/conditions.ts";
import type { Site } from "../flow/sites.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { foldMachines, machinesPassing } from "./guards.ts";

/** Whether what a caller passes can decide that the site does not run. */
export const dependsOnArguments: (site: Site) => boolean = memoize((site: Site) =>
  testsIn(site.conditions).some(({ expression }) => parameterTestedBy(expression) !== undefined),
);

/** The machines on which `call` gets as far as `site` in its callee: none for `Apply(false)` and `if (bNotify)`. */
export function machinesGivenArguments(site: Site, call: Site<Call>): Machines {
  return foldMachines(
    site.conditions,
    (test) => machinesPassing(site.fn, [test]) & machinesForArgument(site.fn, test, call),
  );
}

function machinesForArgument(callee: FunctionInfo, { expression, holds }: Test, call: Site<Call>): Machines {
  const index = parameterTestedBy(expression);
  if (index === undefined) return EVERYWHERE;
  const argument = argumentsOf(call.expression)[index];
  const omitted = argument ? undefined : callee.declaration?.parameters[index]?.defaultValue;
  if (expression.kind === "binary") {
    const given = argument ? enumeratorOf(throughLocals(argument)) : omitted?.match(/::(\w+)$/)?.[1];
    const isEqual = given === enumeratorOf(expression.right);
    return given === undefined || (isEqual === (expression.operator === "==")) === holds ? EVERYWHERE : NOWHERE;
  }
  if (argument) return machinesPassing(call.fn, [conditionOf(argument, holds)]);
  return (holds ? ["false", "nullptr"] : ["true"]).includes(omitted ?? "") ? NOWHERE : EVERYWHERE;
}

/** The position of the parameter in `bFlag`, `Pointer` or `Mode == EMode::Fast`. */
function parameterTestedBy(test: Expression): number | undefined {
  const isComparison = test.kind === "binary" && /^[=!]=$/.test(test.operator) && enumeratorOf(test.right);
  const tested = isComparison ? test.left : test;
  return tested.kind === "name" && !tested.variable?.isReassigned ? tested.variable?.parameterIndex : undefined;
}

function enumeratorOf(expression: Expression): string | undefined {
  return expression.kind === "name" && /^E[A-Z]/.test(expression.scope) ? expression.name : undefined;
}
