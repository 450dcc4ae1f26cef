import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { print } from "../../src/facts/cpp/expressions.ts";
import {
  allRpcNames,
  argumentDereferencesIn,
  classesCreatedBy,
  type FunctionInfo,
  flowOf,
  likelyMachinesAt,
  networkSwitch,
  obstacleToReplicating,
  type Rpc,
  type Send,
  sendsIn,
  type Use,
  usesFrom,
} from "../../src/model/index.ts";
import { uniqueBy } from "../../src/support/collections.ts";
import { code } from "../../src/support/prose.ts";
import { CLIENTS, SERVER } from "../../src/unreal/machines.ts";
import { callEvidence } from "../shared/evidence.ts";
import { type RecentSpawn, recentSpawnOf } from "./spawns.ts";

export const rpcOutrunsSpawn: Rule = {
  id: "rpc-outruns-spawn",
  group: "Using RPCs",
  function: { mentioning: allRpcNames, check },
};

function check(fn: FunctionInfo): Violation[] {
  const sends = sendsIn(fn).filter(({ rpc }) => rpc.kind !== "server" && !waitsForObjects(rpc));
  return uniqueBy(
    sends.flatMap((send) => [...outrun(send)]),
    ({ about }) => about,
  );
}

function waitsForObjects(rpc: Rpc): boolean {
  return rpc.isReliable && networkSwitch(rpc, "delayUnmappedRpcs")?.value === true;
}

function* outrun({ rpc, site }: Send): Iterable<Violation> {
  const { arguments: values, receiver } = site.expression;
  for (const [position, value] of values.entries()) {
    const parameter = rpc.parameters[position];
    // An RPC on the new actor opens its channel, and so brings it along.
    if (!parameter?.type.isPointer || (receiver && print(receiver) === print(value))) continue;
    const recent = recentSpawnOf(site, value);
    if (!recent || !isReplicatedSpawn(recent)) continue;
    const use = useOnClients(rpc, position);
    if (!use) continue;
    yield {
      severity: "warning",
      at: site,
      about: rpc.name,
      message:
        `${code(site.fn.symbol)} sends ${code(rpc.name)} with an actor that was spawned in the same frame. ` +
        `The call can arrive before the actor does, and remote players then get null for ${code(parameter.name)}.`,
      advice:
        "Keep the actor in a `ReplicatedUsing` property and do the work in its notify, which runs once the actor is there. " +
        "Call the notify on the server too, for a listen host.",
      evidence: [
        ...[recent.spawn, ...recent.handovers].map(callEvidence),
        { path: use.read.path, line: use.read.line, note: `${code(use.read.fn.symbol)} uses ${code(parameter.name)}` },
      ],
    };
  }
}

/** One that never arrives at all is the mistake of rpc-bad-payload or replication-not-enabled. */
function isReplicatedSpawn({ spawn }: RecentSpawn): boolean {
  const { fn, expression } = spawn;
  const info = fn.project.classNamed(classesCreatedBy(fn, expression).at(-1) ?? "", fn.file);
  return (likelyMachinesAt(spawn) & SERVER) !== 0 && !(info && obstacleToReplicating(info));
}

/** A use that crashes on the null is reported by used-before-arrival. */
function useOnClients({ implementation: body }: Rpc, position: number): Use | undefined {
  if (!body || argumentDereferencesIn(body).some(({ argument }) => argument.parameterIndex === position))
    return undefined;
  const reads = flowOf(body).sites.filter(
    ({ expression }) => expression.kind === "name" && expression.variable?.parameterIndex === position,
  );
  return usesFrom(reads).find(({ machines }) => machines & CLIENTS);
}
