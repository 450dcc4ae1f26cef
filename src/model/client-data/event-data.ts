import { memoize } from "../../support/memoize.ts";
import { EVENT_DATA, REFUSES_CLIENT_ACTIVATION } from "../../unreal/client-data.ts";
import { OWNING_CLIENT, SERVER } from "../../unreal/machines.ts";
import { machinesActivating } from "../reach/abilities.ts";
import { parentChainOf } from "../symbols/family.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { ClientFlow } from "./coverage.ts";
import { parameterFlowsOf } from "./entry.ts";
import { mayShip } from "./validation.ts";

/** The event that starts an ability. A client that may start the ability sends the server all of it. */
export interface EventData {
  /** The C++ makes the ability predicted. Otherwise an asset sets its policy. */
  readonly runsOnBothSides: boolean;
  readonly flows: readonly ClientFlow[];
}

export const eventDataOf: (fn: FunctionInfo) => EventData | undefined = memoize((fn: FunctionInfo) => {
  const { name, owner, definition } = fn;
  if (name !== "ActivateAbility" || !owner?.isA("UGameplayAbility") || !mayShip(fn)) return undefined;
  const position = definition.parameters.findIndex(({ type }) => type.name === EVENT_DATA);
  const parameter = definition.parameters[position];
  if (!parameter || !fn.words.has(parameter.name)) return undefined;
  const machines = machinesActivating(owner);
  const runsOnBothSides = machines !== undefined && (machines & SERVER) !== 0 && (machines & OWNING_CLIENT) !== 0;
  const isRefused = parentChainOf(owner)
    .flatMap(({ constructors }) => constructors)
    .some(({ file, definition: { body } }) =>
      REFUSES_CLIENT_ACTIVATION.test(file.cpp.code.slice(body.start, body.end)),
    );
  if (isRefused || (machines !== undefined && !runsOnBothSides)) return undefined;
  return { runsOnBothSides, flows: parameterFlowsOf(fn, [position]) };
});
