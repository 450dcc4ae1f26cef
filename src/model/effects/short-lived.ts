import { print } from "../../cpp/expressions.ts";
import { DISPOSING_CALLS, ENDING_ACTION, RESPAWNING_CALL } from "../../unreal/effects.ts";
import { OTHER_CLIENT, SERVER } from "../../unreal/machines.ts";
import { sendersOf } from "../calls.ts";
import type { FunctionInfo } from "../function-info.ts";
import { gateAt } from "../placement/gates.ts";
import type { Rpc } from "../rpc.ts";
import { callsNamed } from "../sites.ts";
import type { Write } from "../writes.ts";
import { effectsOf, type TracedEffect } from "./effects.ts";
import { isTimed, lastingEffectsOf, subjectOf } from "./lasting.ts";
import { undoes } from "./lifetimes.ts";
import { areKin } from "./removals.ts";

/** Whether the actor is on its way out whenever the RPC is sent. */
export function precedesDisposal(rpc: Rpc, body: FunctionInfo): boolean {
  const senders = sendersOf(rpc);
  const endsLife = (fn: FunctionInfo): boolean =>
    fn.owner === body.owner && [fn, ...overridesCalling(fn)].some(disposes);
  const respawnsLater = effectsOf(body).some((effect) => isTimed(effect) && RESPAWNING_CALL.test(effect.name));
  return (
    disposes(body) ||
    (respawnsLater && body.ancestry.includes("APawn")) ||
    (senders.length > 0 && senders.every(({ fn }) => endsLife(fn)))
  );
}

/** Itself, or by a timer that it starts. */
function disposes(fn: FunctionInfo): boolean {
  return effectsOf(fn).some((effect) => {
    const { name, chain, site } = effect;
    const isOnSelf = site.expression.kind === "call" && !site.expression.receiver && staysInClass(effect);
    return DISPOSING_CALLS.includes(name) && isOnSelf && (chain.length === 0 || isTimed(effect));
  });
}

function overridesCalling({ owner, name }: FunctionInfo): FunctionInfo[] {
  return (owner?.descendants ?? [])
    .flatMap((info) => info.definitionsOf(name))
    .filter((override) => callsNamed(override, name).length > 0);
}

function staysInClass({ chain, site, entry }: TracedEffect): boolean {
  return [...chain.map((step) => step.site), site].every(({ fn }) => areKin(fn, entry.fn));
}

/** `StopX` changes back what `StartX` changed. Whoever missed both is right, and `StartX` is the place to mend. */
export function endsSiblingsState(rpc: Rpc, changes: readonly TracedEffect[]): boolean {
  if (!ENDING_ACTION.test(rpc.name)) return false;
  const subjects = changes.map(subjectOf);
  return rpc.owner.rpcs
    .filter((other) => other.kind === "multicast" && undoes(other.name, rpc.name))
    .flatMap(({ implementation }) => (implementation ? lastingEffectsOf(implementation) : []))
    .some((effect) => staysInClass(effect) && subjects.includes(subjectOf(effect)));
}

/** The multicast follows an entry out of a replicated list. A late joiner never gets the entry, so has nothing to undo. */
export function tearsDownReplicatedEntry(changes: readonly TracedEffect[]): boolean {
  return changes.some(
    (effect) =>
      effect.kind === "write" &&
      effect.write.operation.startsWith("Remove") &&
      effect.write.storage.fields[0]?.property?.isReplicated &&
      staysInClass(effect),
  );
}

/** The class's tick works the same field out afresh, on the clients or, when it replicates, on the server. */
export function isRecomputedByTick({ owner }: Rpc, { storage: { fields } }: Write): boolean {
  const machines = fields[0]?.property?.isReplicated ? SERVER : OTHER_CLIENT;
  const pathOf = (names: Write["storage"]["fields"]): string => names.map(({ name }) => name).join();
  return ["Tick", "TickComponent"]
    .flatMap((name) => owner.definitionsOf(name))
    .flatMap(effectsOf)
    .some((effect) => {
      if (effect.kind !== "write" || !(effect.machines & machines) || !staysInClass(effect)) return false;
      const { storage, operation, values, site } = effect.write;
      if (operation !== "=" || pathOf(storage.fields) !== pathOf(fields)) return false;
      const isAfresh = values.every(
        (value) => value.kind !== "literal" && !print(value).includes(fields.at(-1)?.name ?? ""),
      );
      return isAfresh && [...effect.chain.map((step) => step.site), site].every((step) => gateAt(step) !== "paced");
    });
}
