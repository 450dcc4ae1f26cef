import { bindingsOn, type ServerPresentation } from "../../src/model/index.ts";
import { CLIENTS, NOWHERE } from "../../src/unreal/machines.ts";

/** It is played as its actor begins play, when no client has that actor yet and so no RPC could carry it. */
export function isPlayedAtSpawn({ effect, entry, route }: ServerPresentation): boolean {
  const { kind, machines } = route.origin;
  const isShared = kind === "start-up" && (machines & CLIENTS) !== NOWHERE;
  return effect.kind === "momentary" && isShared && bindingsOn(route, entry).length === 0;
}
