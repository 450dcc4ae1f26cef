import type { Call } from "../../facts/cpp/syntax.ts";
import { unique } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import { SPAWN_OWNER_POSITIONS } from "../../unreal/replication.ts";
import { callsNamed, type Site } from "../flow/sites.ts";
import { classesCreatedBy } from "../setup/creation.ts";
import { obstacleToReplicating } from "../setup/enabling.ts";
import type { ClassInfo } from "../symbols/class-info.ts";
import { parentChainOf } from "../symbols/family.ts";
import { mayHoldOneOf } from "../symbols/holders.ts";
import { isServerOnly, likelyPathsTo } from "./production.ts";

const SPAWNERS = [...SPAWN_OWNER_POSITIONS.keys()];

/** The calls in use that name this class as what they spawn. A class pointer may hold one below it. */
export const spawnsOf: (info: ClassInfo) => readonly Site<Call>[] = memoize((info: ClassInfo) =>
  unique(SPAWNERS.flatMap((name) => info.project.functionsMentioning(name)))
    .filter((fn) => mayHoldOneOf(fn, [info]))
    .flatMap((fn) => callsNamed(fn, ...SPAWNERS))
    .filter(({ fn, expression }) => classesCreatedBy(fn, expression).includes(info.name))
    .filter((site) => isServerOnly(site) || likelyPathsTo(site).length > 0),
);

/** Whether, as far as C++ shows, no client has an instance: it does not replicate, and only the server spawns it. */
export const existsOnServerAlone: (info: ClassInfo) => boolean = memoize((info: ClassInfo) => {
  if (!info.isA("AActor") || obstacleToReplicating(info)?.kind !== "off") return false;
  const spawns = parentChainOf(info).flatMap(spawnsOf);
  return spawns.length > 0 && spawns.every(isServerOnly);
});
