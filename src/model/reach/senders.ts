import type { Call } from "../../facts/cpp/syntax.ts";
import { memoize } from "../../support/memoize.ts";
import { isWithin, type Machines, SERVER } from "../../unreal/machines.ts";
import { type Binding, bindingAround } from "../calls/bindings.ts";
import { rpcCalledBy, sendersOf } from "../calls/calls.ts";
import { effectsOf } from "../effects/effects.ts";
import { callsNamed, flowOf, type Site } from "../flow/sites.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { allRpcNames } from "../symbols/network.ts";
import type { Rpc } from "../symbols/rpc.ts";
import { classInScope } from "../symbols/types.ts";
import { propertiesNotifying } from "./entrances.ts";
import { guardedTo, reachAt } from "./reach.ts";

/** A call of an RPC. */
export interface Send {
  readonly site: Site<Call>;
  readonly rpc: Rpc;
  /** Present when `site` does not call the RPC, but has an input or a timer do so. */
  readonly binding?: Binding;
}

/** The RPCs that a function calls itself, then those that it binds to an input or a timer. */
export const sendsIn: (fn: FunctionInfo) => readonly Send[] = memoize((fn: FunctionInfo) => {
  const known = allRpcNames(fn.project);
  const names = [...fn.words].filter((word) => known.has(word));
  const called = callsNamed(fn, ...names).flatMap((site) => {
    const rpc = rpcCalledBy(fn, site.expression);
    return rpc ? [{ site, rpc }] : [];
  });
  return names.length === 0 ? [] : [...called, ...flowOf(fn).sites.flatMap((site) => boundSendAt(site, names) ?? [])];
});

function boundSendAt(site: Site, names: readonly string[]): Send | undefined {
  const { fn, expression } = site;
  const target = expression.kind === "unary" && expression.operator === "&" ? expression.operand : undefined;
  if (target?.kind !== "name" || !names.includes(target.name)) return undefined;
  const rpc = classInScope(fn, target.scope)?.findRpc(target.name);
  const binding = bindingAround(site);
  return rpc && (binding?.kind === "input" || binding?.kind === "timer")
    ? { site: binding.site, rpc, binding }
    : undefined;
}

/** Whether the function calls a Server RPC on one of these machines, so that what else it does there is prediction. */
export function asksServer(fn: FunctionInfo, machines: Machines): boolean {
  return sendsIn(fn).some(({ site, rpc }) => rpc.kind === "server" && (guardedTo(site) & machines) !== 0);
}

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
