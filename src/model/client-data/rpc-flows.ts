import { unique } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import { RPC_ROUTING_FUNCTIONS } from "../../unreal/client-data.ts";
import { localKindOf } from "../../unreal/replication.ts";
import { whyUnowned } from "../setup/ownership.ts";
import type { ClassInfo } from "../symbols/class-info.ts";
import { familyDeclares, outsideBaseOf } from "../symbols/family.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Rpc } from "../symbols/rpc.ts";
import type { ClientFlow } from "./coverage.ts";
import { traceEntry } from "./entry.ts";
import { argumentInput, damageModifierOf, hasFreeLength, type Input, isHarmless, leavesOf } from "./inputs.ts";
import { mayShip } from "./validation.ts";

export const inputsOf: (rpc: Rpc) => readonly Input[] = memoize((rpc: Rpc) =>
  rpc.parameters.map(({ name, type }, index) => {
    const shown = name || rpc.implementation?.definition.parameters[index]?.name || type.name;
    return argumentInput(rpc.owner.file, index, shown, type);
  }),
);

/** The rest are not followed, which saves parsing. */
export const riskyFlowsOf: (rpc: Rpc) => readonly ClientFlow[] = memoize((rpc: Rpc) =>
  traceRpc(rpc, inputsOf(rpc).filter(mayDoHarm)),
);

/** Bools and enums included. */
export function allFlowsOf(rpc: Rpc): readonly ClientFlow[] {
  return inputsOf(rpc).every(mayDoHarm) ? riskyFlowsOf(rpc) : traceRpc(rpc, inputsOf(rpc));
}

export function flowsOnceValidated(rpc: Rpc): ClientFlow[] {
  return traceRpc(rpc, inputsOf(rpc).filter(mayDoHarm), { runsValidator: true });
}

/** The engine drops a client's call on an actor that it cannot own, or on an object that only one machine has, so no argument is ever a client's. */
export function isOutOfClientsReach({ owner }: Rpc): boolean {
  if (localKindOf(owner.ancestry) !== undefined) return true;
  if (outsideBaseOf(owner) === "UObject") return !familyDeclares(owner, RPC_ROUTING_FUNCTIONS);
  return owner.isA("AGameStateBase", "UGameStateComponent") && whyUnowned(owner) !== undefined;
}

function mayDoHarm(input: Input): boolean {
  return leavesOf(input).some((leaf) => !isHarmless(leaf) || hasFreeLength(leaf) || damageModifierOf(leaf));
}

/** Each class is judged by the body and the validator that it really runs: the nearest of each above it. */
export function traceRpc(
  rpc: Rpc,
  inputs: readonly Input[],
  { runsValidator = rpc.hasValidationSpecifier, recordsOperands = false } = {},
): ClientFlow[] {
  if (inputs.length === 0 || isOutOfClientsReach(rpc)) return [];
  const bodies = rpc.implementations.filter(mayShip);
  if (bodies.length === 0 && rpc.implementations.length > 0) return [];
  const validators = runsValidator ? rpc.validators.filter(mayShip) : [];
  const nearest = (functions: readonly FunctionInfo[], { lineage }: ClassInfo): FunctionInfo[] =>
    lineage.map((info) => functions.filter(({ owner }) => owner === info)).find(({ length }) => length > 0) ?? [];
  const classes = unique([...bodies, ...validators].flatMap(({ owner }) => owner ?? []));
  const { path, line, implementationName: name } = rpc;
  return (classes.length > 0 ? classes : [rpc.owner]).flatMap((info) => {
    const [validator] = nearest(validators, info);
    return (bodies.length > 0 ? nearest(bodies, info) : [undefined]).flatMap((body) =>
      traceEntry({ name, path, line, body, validator, inputs }, recordsOperands),
    );
  });
}
