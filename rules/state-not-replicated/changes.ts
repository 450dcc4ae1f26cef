// Which machines make a plain member's changes, and whether any change leaves clients behind.
import {
  edgesOf,
  type FunctionInfo,
  guardedTo,
  isServerOnly,
  likelyPathsTo,
  type Path,
  type Property,
  phaseOfRoute,
  storesArgument,
  type Write,
  walk,
} from "../../src/model/index.ts";
import { CLIENTS, type Machines, NOWHERE, OTHER_CLIENT, SERVER } from "../../src/unreal/machines.ts";

export interface UnsharedChange {
  readonly write: Write;
  readonly path: Path | undefined;
  /** The machines that make it. */
  readonly producers: Machines;
  /** The RPC that makes other changes on clients, and that this one goes without. */
  readonly relay: FunctionInfo | undefined;
  /** Clients give the member a value of their own as they start, and miss only what comes after. */
  readonly hasStartingValue: boolean;
}

/** Nothing when every client can work the value out for itself, or is told of each change. */
export function unsharedChangeOf({ type }: Property, writes: readonly Write[]): UnsharedChange | undefined {
  let producers = NOWHERE;
  let hasStartingValue = false;
  const relays = new Set<FunctionInfo>();
  const made: Pick<UnsharedChange, "write" | "path">[] = [];
  for (const write of writes) {
    const paths = likelyPathsTo(write.site);
    if (paths.length === 0 && isServerOnly(write.site)) {
      producers |= guardedTo(write.site) & SERVER;
      made.push({ write, path: undefined });
    }
    for (const path of paths) {
      const { occasion, route } = path;
      const isOnClients = (route.machines & CLIENTS) !== NOWHERE;
      if (occasion === "teardown") continue;
      if (isOnClients && (occasion === "start-up" || occasion === "constructor")) hasStartingValue = true;
      else if (isOnClients && isRelay(path, write)) relays.add(route.start);
      // A tick that leaves other clients out has chosen to.
      else if (route.machines & OTHER_CLIENT || (isOnClients && occasion === "tick")) return undefined;
      else {
        producers |= route.machines;
        made.push({ write, path });
      }
    }
  }
  // Where each machine starts with a value of its own, only a later change of a plain value leaves clients behind.
  const isPlain = !type.isPointer && type.arguments.length === 0;
  if ((hasStartingValue && !isPlain) || (relays.size > 0 && producers & CLIENTS)) return undefined;
  const untold = made.filter(
    ({ path, write }) => relays.size === 0 || (storesArgument(write) && path?.route.isProven && !tellsClients(path)),
  );
  const isLater = ({ path }: Pick<UnsharedChange, "path">): boolean =>
    !path || phaseOfRoute(path.route, path.site) !== "set-up";
  const change = untold.find(isLater) ?? (hasStartingValue || relays.size > 0 ? undefined : untold[0]);
  return change && { ...change, producers, hasStartingValue, relay: [...relays][0] };
}

/** Clients run the same line as they start, and it works the value out from what the object already has. */
export function isReloaded({ site, operation, values: [value] }: Write): boolean {
  if (operation !== "=" || value?.kind === "literal" || site.fn.definition.parameters.length > 0) return false;
  return likelyPathsTo(site).some(({ occasion, route }) => occasion === "start-up" && route.machines & CLIENTS);
}

/** An RPC that does no more with the member than hand a setter its value. */
function isRelay({ occasion, route }: Path, write: Write): boolean {
  return (
    (occasion === "multicast-rpc" || occasion === "client-rpc") && route.steps.length === 1 && storesArgument(write)
  );
}

/** Whether the functions nearest to the write also send clients an RPC, which may carry the change. */
function tellsClients({ route: { start, steps } }: Path): boolean {
  const nearest = [start, ...steps.map(({ fn }) => fn)].slice(-2);
  return [...walk(nearest, { direction: "callees", maxDepth: 1 })].some(({ fn }) =>
    edgesOf(fn, "callees", ["rpc"]).some(({ callee }) => callee.rpc?.kind !== "server"),
  );
}
