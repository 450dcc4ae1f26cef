import {
  areKin,
  callsNamed,
  changesWhatIsSent,
  type FunctionInfo,
  guardedTo,
  isKind,
  lastingEffectsOf,
  ownEffectsOf,
  type Property,
  type Rpc,
  type Site,
  sendersOf,
  storageOf,
  type TracedEffect,
  writesOf,
} from "../../src/model/index.ts";
import { REPLICATED_ACTOR_CALL } from "../../src/unreal/effects.ts";
import { NOWHERE, SERVER } from "../../src/unreal/machines.ts";

/** Whether the server makes a call on the actor itself whose result the engine replicates. */
export function isReplicatedByEngine({ kind, name, site, entry, machines }: TracedEffect): boolean {
  if (kind !== "lasting" || !REPLICATED_ACTOR_CALL.test(name) || (machines & SERVER) !== SERVER) return false;
  return (
    isKind(site, "call") &&
    !site.expression.receiver &&
    site.fn.ancestry.includes("AActor") &&
    areKin(site.fn, entry.fn) &&
    !isAlsoSetByClients(site.fn, name)
  );
}

/** Once clients have changed their own copy, the server's unchanged value is never sent to put it right. */
function isAlsoSetByClients({ owner }: FunctionInfo, setter: string): boolean {
  return (owner?.lineage ?? [])
    .flatMap((info) => info.definitionsOf("BeginPlay"))
    .flatMap((fn) => callsNamed(fn, setter))
    .some((site) => !site.expression.receiver && (guardedTo(site) & SERVER) === NOWHERE);
}

export function replicatedTargetOf(effect: TracedEffect): Property | undefined {
  if (effect.kind !== "write") return undefined;
  const { write } = effect;
  const target = write.storage.fields.find(({ property }) => property?.isReplicated)?.property;
  return target && !target.owner.isA("UAnimInstance") && changesWhatIsSent(write, target) ? target : undefined;
}

/** A send that passes a replicated property of the same object, which the sender has just changed. */
export function repeatedProperty(rpc: Rpc): { readonly property: Property; readonly send: Site } | undefined {
  if (rpc.parameters.length === 0) return undefined;
  for (const send of sendersOf(rpc)) {
    const { fn, expression: call } = send;
    const passed = call.receiver ? [] : call.arguments.map((value) => storageOf(fn, value));
    const property = passed
      .flatMap(
        (storage) => (storage && !storage.object && storage.fields.length === 1 && storage.fields[0]?.property) || [],
      )
      .find(
        (candidate) =>
          candidate.isReplicated &&
          writesOf(fn).some(
            ({ storage, site }) => site.order < send.order && storage.fields[0]?.property === candidate,
          ),
      );
    if (property) return { property, send };
  }
  return undefined;
}

/** An unreliable copy of replicated state hurries it along, and the property still catches up whoever missed it. */
export function isFastPath(rpc: Rpc): boolean {
  const feedsReplication = (body: FunctionInfo): boolean =>
    ownEffectsOf(body).some(({ name }) => name.startsWith("OnRep_")) || lastingEffectsOf(body).some(replicatedTargetOf);
  return !rpc.isReliable && rpc.implementations.some(feedsReplication);
}
