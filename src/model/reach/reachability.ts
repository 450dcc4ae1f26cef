import { memoize } from "../../support/memoize.ts";
import { CLIENTS, type Machines } from "../../unreal/machines.ts";
import { bindingsByName } from "../calls/bindings.ts";
import { sendersOf } from "../calls/calls.ts";
import { findPath } from "../calls/walk.ts";
import type { Site } from "../flow/sites.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { Rpc } from "../symbols/rpc.ts";
import { couldBlueprint } from "./blueprint.ts";
import { waysInto } from "./entrances.ts";
import { reachAt } from "./reach.ts";
import type { Route } from "./routes.ts";

/**
 * Whether some machines get to a line.
 * - `proven`: the code shows that they do.
 * - `blueprint`: they do if Blueprint, the console or a plugin calls it there, or a delegate fires there.
 * - `unused`: only by way of a function that nothing calls, or an RPC that nothing sends.
 * - `never`: guards, callers, or state that only the server fills keep them out.
 */
export type Reachability =
  | { readonly kind: "proven" | "blueprint" | "unused"; readonly route: Route }
  | { readonly kind: "never"; readonly route?: undefined };

export function reachabilityOf(site: Site, machines: Machines = CLIENTS): Reachability {
  const { routes } = reachAt(site).limitedTo(machines);
  const isLive = ({ start }: Route): boolean => !isUnused(start);
  const proven = routes.find((route) => route.isProven && isLive(route));
  if (proven) return { kind: "proven", route: proven };
  const possible = routes.find(isLive);
  if (possible) return { kind: "blueprint", route: possible };
  return routes[0] ? { kind: "unused", route: routes[0] } : { kind: "never" };
}

/**
 * Whether nothing in the project starts a function or sends an RPC: not the engine, no Blueprint, and no code that
 * either of those starts. A cheating client can still send an unused Server RPC.
 */
export function isUnused(target: FunctionInfo | Rpc): boolean {
  if (!(target instanceof Rpc)) return isNeverStarted(target);
  return !isOffered(target) && !isNamedWithoutCall(target) && sendersOf(target).every(({ fn }) => isNeverStarted(fn));
}

const isNeverStarted = memoize(
  (fn: FunctionInfo): boolean =>
    !findPath(fn, { direction: "callers", edges: ["call", "rpc", "input", "timer", "delegate", "other"] }, (path) =>
      isStartedFromOutside(path.fn),
    ),
);

function isStartedFromOutside(fn: FunctionInfo): boolean {
  if (fn.rpc) return isOffered(fn.rpc) || isNamedWithoutCall(fn.rpc);
  return waysInto(fn).origins.some(({ kind, isOverride }) => {
    if (kind !== "unseen" && kind !== "class") return true;
    // An override is the engine's to call, and a reflected function can be called by its name.
    return isOverride === true || fn.declaration?.annotation !== undefined || bindingsByName(fn).length > 0;
  });
}

function isOffered(rpc: Rpc): boolean {
  return couldBlueprint.call(rpc) || rpc.hasSpecifier("Exec");
}

/** It is bound to something, or called on an object whose class is not known. */
function isNamedWithoutCall(rpc: Rpc): boolean {
  const senders = new Set(sendersOf(rpc).map(({ fn }) => fn));
  return rpc.project.functionsMentioning(rpc.name).some((fn) => !senders.has(fn));
}
