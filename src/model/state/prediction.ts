import { memoize } from "../../support/memoize.ts";
import { CLIENTS, NOWHERE, OWNING_CLIENT } from "../../unreal/machines.ts";
import { clientsKeptCurrent, PAUSING_MACROS } from "../../unreal/state.ts";
import { callersOf, rpcCalledBy } from "../calls/calls.ts";
import { callsNamed, type Site } from "../flow/sites.ts";
import { guardedTo } from "../reach/reach.ts";
import { registrationOf } from "../setup/registrations.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { rpcNames } from "../symbols/network.ts";
import type { Project } from "../symbols/project.ts";
import type { Property } from "../symbols/property.ts";
import { writersOf } from "./writers.ts";

/** Whether the property is registered so that clients may keep a value of their own: it skips its owner, is sent once, or is paused. */
export const leavesRoomForClients: (property: Property) => boolean = memoize((property: Property) => {
  const receivers = clientsKeptCurrent(registrationOf(property)?.condition ?? "COND_None");
  if ((receivers & OWNING_CLIENT) === NOWHERE) return true;
  return property.owner.functions
    .flatMap((fn) => callsNamed(fn, ...PAUSING_MACROS))
    .some(({ expression }) =>
      expression.arguments.some((named) => named.kind === "name" && named.name === property.name),
    );
});

/** Whether a client writes the property ahead of the server, and sends a Server RPC with it. */
export const isPredicted: (property: Property) => boolean = memoize((property: Property) =>
  writersOf(property).some(({ site }) => isPrediction(site)),
);

/** Whether this is such a write. */
export function isPrediction(site: Site): boolean {
  if ((guardedTo(site) & CLIENTS) === NOWHERE || site.fn.isConstructor || site.fn.rpc?.kind === "server") return false;
  return asksServer(site) || isSharedWithServerRpc(site.fn);
}

const serverRpcNames = memoize((project: Project) => rpcNames(project, "server"));

/** Whether the clients that get to the site also send a Server RPC from the same function. */
function asksServer(site: Site): boolean {
  const { fn } = site;
  return callsNamed(fn, ...serverRpcNames(fn.project)).some(
    (call) =>
      (guardedTo(call) & guardedTo(site) & CLIENTS) !== NOWHERE && rpcCalledBy(fn, call.expression)?.kind === "server",
  );
}

function isSharedWithServerRpc(helper: FunctionInfo): boolean {
  const calls = callersOf(helper);
  return calls.some(({ fn }) => fn.rpc !== undefined) && calls.some((call) => !call.fn.rpc && asksServer(call));
}
