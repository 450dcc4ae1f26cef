import type { Call } from "../../src/facts/cpp/syntax.ts";
import {
  type ClassInfo,
  isKind,
  isPlayersOwn,
  parentChainOf,
  type Route,
  reachAt,
  type Send,
  type Site,
} from "../../src/model/index.ts";
import { OWNING_CLIENT } from "../../src/unreal/machines.ts";

/** How a player's input comes to send the Server RPC of another player's pawn, as in `Fallen->Revive(this)`. */
export function routeOntoOtherPawn({ site, rpc, binding }: Send): Route | undefined {
  if (binding || !rpc.owner.isA("APawn")) return undefined;
  return reachAt(site)
    .limitedTo(OWNING_CLIENT)
    .routes.find(({ origin, isProven, start, steps }) => {
      if (origin.kind !== "input" || !isProven || !start.owner || !arePeers(start.owner, rpc.owner)) return false;
      if (steps.some(({ entrance }) => entrance.binding)) return false;
      const calls = [...steps.map(({ entrance }) => entrance.site), site];
      const [hop, ...more] = calls.flatMap((call) => (isKind(call, "call") && call.expression.receiver ? [call] : []));
      return hop !== undefined && more.length === 0 && introducesCaller(hop);
    });
}

/** Players' pawns of one line. A player may also own a pawn of another kind, such as a drone. */
function arePeers(caller: ClassInfo, callee: ClassInfo): boolean {
  return isPlayersOwn(callee) && parentChainOf(caller).some((base) => callee.isA(base.name));
}

/** Handing over `this` shows that the receiver is somebody else. */
function introducesCaller({ expression }: Site<Call>): boolean {
  return expression.receiver?.kind !== "this" && expression.arguments.some(({ kind }) => kind === "this");
}
