// A random number that every machine draws for itself, where they all have to agree.
import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  callsNamed,
  effectsOf,
  type FunctionInfo,
  isUnused,
  obstacleToReplicating,
  type Path,
  pathsOnto,
  presentationAt,
  type Use,
  usesFrom,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { OTHER_CLIENT, SERVER } from "../../src/unreal/machines.ts";
import { OUTCOME_CALLS } from "../../src/unreal/outcomes.ts";
import { RANDOM_CALLS, TRACE_CALL } from "../../src/unreal/state.ts";
import { describePath, pathEvidence } from "../shared/writes/wording.ts";

export function checkRolls(fn: FunctionInfo): Violation[] {
  if (!fn.owner?.isA("AActor", "UActorComponent")) return [];
  const rolls = callsNamed(fn, ...RANDOM_CALLS).filter(({ expression }) => !expression.receiver);
  for (const use of usesFrom(rolls)) {
    const path = isAim(use) || isChoiceOfMesh(use) ? pathToEveryone(use) : undefined;
    if (path && (isAim(use) ? isShot(path) : isSharedActor(path))) return [report(use, path)];
  }
  return [];
}

function isAim({ effect, isTest }: Use): boolean {
  return !isTest && TRACE_CALL.test(effect?.name ?? "");
}

function isChoiceOfMesh({ sink, isTest }: Use): boolean {
  return !isTest && presentationAt(sink)?.topic === "mesh";
}

function pathToEveryone({ site, machines }: Use): Path | undefined {
  return pathsOnto(site, OTHER_CLIENT).find(({ route, occasion }) => {
    const running = route.machines & machines;
    const isOnce = occasion === "multicast-rpc" || occasion === "start-up";
    return route.isProven && isOnce && running & OTHER_CLIENT && running & SERVER && !isUnused(route.start);
  });
}

/** A trace that only places an effect may differ between machines. */
function isShot({ route: { start, steps }, occasion }: Path): boolean {
  const effects = [start, ...steps.map(({ fn }) => fn)].flatMap(effectsOf);
  return occasion === "multicast-rpc" && effects.some(({ name }) => OUTCOME_CALLS.get(name) === "damage");
}

function isSharedActor({ route: { start } }: Path): boolean {
  return start.owner !== undefined && obstacleToReplicating(start.owner) === undefined;
}

function report(use: Use, path: Path): Violation {
  const { read, sink, effect } = use;
  const draws = `${code(read.fn.symbol)} draws a random number`;
  const call = code(effect?.name ?? "");
  const harm = isAim(use)
    ? `aims ${call} by its own, so players see hits and misses that the server does not count`
    : `gives ${call} its own choice, so players see different meshes`;
  return {
    severity: "warning",
    at: read,
    about: "random",
    message: `${draws} ${describePath(path)}. Each machine ${harm}.`,
    advice: isAim(use)
      ? "Draw it once and pass the result in the RPC, or pass a seed and draw from an `FRandomStream`."
      : "Draw it on the server, keep it in a `ReplicatedUsing` property, and set the mesh in the notify too.",
    evidence: [
      ...pathEvidence(path, read, draws),
      { path: sink.path, line: sink.line, note: `${code(sink.fn.symbol)} calls ${call} with it` },
    ],
  };
}
