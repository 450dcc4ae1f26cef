// Calls on a client that have their effect where it was wanted.
import {
  effectsOf,
  type FunctionInfo,
  guardedTo,
  type Origin,
  propertiesNotifying,
  reachAt,
  type Send,
  sendersOf,
  sendsIn,
} from "../../src/model/index.ts";
import { isWithin, OTHER_CLIENT, SERVER } from "../../src/unreal/machines.ts";

/** A notify or Client RPC runs the body for its own machine, and the server's call reaches all the others. */
export function isLocalReplay({ site: { fn }, rpc }: Send): boolean {
  if (rpc.kind === "server" || !hearsFromServer(fn)) return false;
  return sendersOf(rpc).some((other) => !hearsFromServer(other.fn) && (reachAt(other).possible & SERVER) !== 0);
}

/** The function's server branch sends the same Client RPC, so both branches run the body on the player's machine. */
export function isSentByServerBranch({ site, rpc }: Send): boolean {
  const isOnServer = (other: Send): boolean => other.rpc === rpc && isWithin(guardedTo(other.site), SERVER);
  return rpc.kind === "client" && sendsIn(site.fn).some(isOnServer);
}

/** Every way that is shown to the call starts in one of these, and takes onlookers there too. */
export function runsOnEachClient({ site }: Send, ...starts: readonly Origin["kind"][]): boolean {
  const routes = reachAt(site).routes.filter(({ isProven }) => isProven);
  return (
    routes.length > 0 && routes.every(({ origin, machines }) => starts.includes(origin.kind) && machines & OTHER_CLIENT)
  );
}

export function hearsFromServer(fn: FunctionInfo): boolean {
  return fn.rpc?.kind === "client" || propertiesNotifying(fn).length > 0;
}

/** The function also asks the server to send this RPC, so its own call only runs the body early. */
export function isSentAheadOfServer({ site, rpc, binding }: Send): boolean {
  return (
    !binding &&
    sendsIn(site.fn)
      .flatMap((other) => (other.rpc.kind === "server" ? other.rpc.implementations : []))
      .flatMap(effectsOf)
      .some((effect) => effect.kind === "rpc" && effect.rpc === rpc)
  );
}
