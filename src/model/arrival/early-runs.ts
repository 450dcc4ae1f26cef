import { memoize } from "../../support/memoize.ts";
import { ONE_SHOT_CALLBACKS } from "../../unreal/arrival.ts";
import { CLIENTS, HOST_FOR_ITSELF, type Machines, NOWHERE } from "../../unreal/machines.ts";
import { type CallPath, walk } from "../calls/walk.ts";
import type { Site } from "../flow/sites.ts";
import { propertiesNotifying } from "../reach/entrances.ts";
import { guardedTo, reachOf } from "../reach/reach.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { LateValue } from "./late-values.ts";

export const MAX_CALLS = 3;

/** Whether the engine runs it once, as its object is made or possessed. */
export function isOneShot({ name, ancestry }: FunctionInfo): boolean {
  return ancestry.some((base) => ONE_SHOT_CALLBACKS[base]?.includes(name));
}

/** The function and the helpers that it runs at once. A call of `Super` is the parent's own matter. */
export const helpersRunBy: (entry: FunctionInfo) => readonly CallPath[] = memoize((entry: FunctionInfo) => [
  ...walk(entry, {
    direction: "callees",
    maxDepth: MAX_CALLS,
    follows: ({ site, callee }) => !site.lambda && callee.name !== entry.name,
  }),
]);

/** The machines on which `entry` gets through all of these sites. */
export function machinesThrough(entry: FunctionInfo, sites: readonly Site[]): Machines {
  return sites.reduce((machines, site) => machines & guardedTo(site), reachOf(entry).proven);
}

/** Where the value may still be null when the engine runs `entry`. */
export function machinesLacking(value: LateValue, entry: FunctionInfo): Machines {
  if (value.kind === "replicated") return propertiesNotifying(entry).includes(value.property) ? NOWHERE : CLIENTS;
  if (value.kind === "copied") return value.notifies.some(({ name }) => name === entry.name) ? NOWHERE : CLIENTS;
  const { kind, presentIn, notify } = value.link;
  if (entry.name === notify || entry.ancestry.some((base) => presentIn.includes(`${base}::${entry.name}`)))
    return NOWHERE;
  // A client gets a pawn with its controller. The server possesses a pawn only after spawning it.
  if (kind === "controller") return entry.ancestry.includes("UUserWidget") ? NOWHERE : HOST_FOR_ITSELF;
  // The local player's own pawn is there when its code runs.
  const isPawnsOwn = entry.ancestry.includes("APawn") || entry.ancestry.includes("UActorComponent");
  return kind === "pawn" && isPawnsOwn ? NOWHERE : CLIENTS;
}
