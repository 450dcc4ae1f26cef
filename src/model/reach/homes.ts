import { memoize } from "../../support/memoize.ts";
import { ABILITY_GRANT_CALLBACK } from "../../unreal/callbacks.ts";
import { habitatOf } from "../../unreal/classes.ts";
import { EVERYWHERE, type Machines, NOWHERE, OWNING_CLIENT, SERVER } from "../../unreal/machines.ts";
import type { ClassInfo } from "../symbols/class-info.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { machinesActivating } from "./abilities.ts";
import { machinesAnswering } from "./guards.ts";

const CREATION_TEST = "ShouldCreateSubsystem";

/** The machines that can have an object for the function to run on. */
export const homeOf: (fn: FunctionInfo) => Machines = memoize((fn: FunctionInfo) => {
  const isAbility = fn.ancestry.includes("UGameplayAbility") && fn.owner && !fn.declaration?.isStatic;
  // The client holds a copy of such an ability, and asks it whether it could start, but never runs it.
  if (isAbility && !fn.isConstructor && !fn.definition.isConst && machinesActivating(fn.owner) === SERVER)
    return ABILITY_GRANT_CALLBACK.test(fn.symbol) ? SERVER | OWNING_CLIENT : SERVER;
  // A game instance's subsystems are made before it connects, so there a test of the net mode keeps no client out.
  const subsystem = fn.ancestry.includes("UWorldSubsystem") && fn.name !== CREATION_TEST ? fn.owner : undefined;
  return subsystem && !fn.declaration?.isStatic ? machinesCreating(subsystem) : habitatOf(fn.ancestry).machines;
});

const machinesCreating = memoize((info: ClassInfo): Machines => {
  const [nearest] = info.declarerOf(CREATION_TEST)?.definitionsOf(CREATION_TEST) ?? [];
  if (!nearest) return EVERYWHERE;
  const tests = [nearest, ...info.descendants.flatMap((below) => below.definitionsOf(CREATION_TEST))];
  if (tests.some(({ body }) => body.unreadable.length > 0)) return EVERYWHERE;
  return tests.reduce((machines, test) => machines | machinesAnswering(test), NOWHERE) || EVERYWHERE;
});
