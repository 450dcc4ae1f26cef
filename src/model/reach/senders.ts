import type { Call } from "../../facts/cpp/syntax.ts";
import { memoize } from "../../support/memoize.ts";
import type { Machines } from "../../unreal/machines.ts";
import { type Binding, bindingAround } from "../calls/bindings.ts";
import { rpcCalledBy } from "../calls/calls.ts";
import { callsNamed, flowOf, type Site } from "../flow/sites.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { allRpcNames } from "../symbols/network.ts";
import type { Rpc } from "../symbols/rpc.ts";
import { classInScope } from "../symbols/types.ts";
import { guardedTo } from "./reach.ts";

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
