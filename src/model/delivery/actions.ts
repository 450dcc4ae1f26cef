import { memoize } from "../../support/memoize.ts";
import { ENGINE_REQUEST, WIDGET_EVENT, WIDGET_HANDLER } from "../../unreal/actions.ts";
import { type Machines, NOWHERE, OWNING_CLIENT, SERVER_FOR_REMOTE } from "../../unreal/machines.ts";
import { bindingsOf } from "../calls/bindings.ts";
import { calleesOf, rpcCalledBy } from "../calls/calls.ts";
import { type CallEdge, type CallPath, type EdgeKind, walk } from "../calls/walk.ts";
import { flowOf, type Site } from "../flow/sites.ts";
import { couldBlueprint } from "../reach/blueprint.ts";
import { waysInto } from "../reach/entrances.ts";
import { guardedTo, reachAt, reachOf } from "../reach/reach.ts";
import type { Route } from "../reach/routes.ts";
import { sendsIn } from "../reach/senders.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Rpc } from "../symbols/rpc.ts";
import { propertyOf } from "../symbols/types.ts";

/** The ways in which a remote player's input, or use of a widget, runs a function or a line on their own machine. */
export function actionsReaching(target: FunctionInfo | Site): Route[] {
  const { routes } = "expression" in target ? reachAt(target) : reachOf(target);
  return routes.filter((route) => route.isProven && route.machines & OWNING_CLIENT && isAction(route));
}

/** What a handler only binds to a delegate runs on that delegate's occasion. */
function isAction({ origin, start, steps }: Route): boolean {
  const isStartedByPlayer = origin.kind === "input" || (origin.kind === "class" && isWidgetHandler(start));
  return isStartedByPlayer && steps.every(({ entrance: { kind } }) => kind === "call" || kind === "timer");
}

function isWidgetHandler(fn: FunctionInfo): boolean {
  if (!fn.ancestry.includes("UWidget")) return false;
  return (
    WIDGET_HANDLER.test(fn.symbol) ||
    // What a widget offers to its own graph, and no C++ calls, is wired to a button there.
    (couldBlueprint.call(fn) && waysInto(fn).entrances.length === 0) ||
    bindingsOf(fn).some(({ delegate }) => delegate && "name" in delegate && WIDGET_EVENT.test(delegate.name))
  );
}

/** A call that asks the server. One of the engine's own has no `rpc`. */
export interface Request {
  readonly site: Site;
  readonly rpc?: Rpc;
}

/** All that follows when some code runs on a remote player's own machine. */
export interface Journey {
  /** The functions that then run on that client. */
  readonly onClient: ReadonlyMap<FunctionInfo, CallPath>;
  readonly requests: readonly Request[];
  /** The calls there that hand over to Blueprint, which may ask the server unseen. */
  readonly handOvers: readonly Site[];
}

const EDGES: readonly EdgeKind[] = ["call", "timer", "broadcast", "rpc"];
/** For each leg. Past it, a walk is in code that the whole game shares. */
const MAX_DEPTH = 6;

export const journeyFrom: (start: FunctionInfo) => Journey = memoize((start: FunctionInfo): Journey => {
  const onClient = runOn([start], OWNING_CLIENT);
  const calls = [...onClient.keys()]
    .flatMap((fn) => flowOf(fn).calls)
    .filter((site) => guardedTo(site) & OWNING_CLIENT);
  const sends = [...onClient.keys()]
    .flatMap(sendsIn)
    .filter(({ site, rpc }) => rpc.kind === "server" && guardedTo(site) & OWNING_CLIENT);
  const byEngine = calls.filter(
    ({ fn, expression }) =>
      ENGINE_REQUEST.test(expression.name) && !rpcCalledBy(fn, expression) && calleesOf(fn, expression).length === 0,
  );
  return {
    onClient,
    requests: [...sends, ...byEngine.map((site) => ({ site }))],
    handOvers: calls.filter(handsToBlueprint),
  };
});

/** The functions that a remote player's requests run on the server. */
export function runOnServer(requests: readonly Request[]): Map<FunctionInfo, CallPath> {
  return runOn(
    requests.flatMap(({ rpc }) => rpc?.implementations ?? []),
    SERVER_FOR_REMOTE,
  );
}

/** The functions that run on one machine. An RPC's body is among them unless the call sends it elsewhere. */
export function runOn(starts: readonly FunctionInfo[], machines: Machines): Map<FunctionInfo, CallPath> {
  const leaves = machines === OWNING_CLIENT ? "server" : "client";
  const follows = ({ kind, site, callee }: CallEdge): boolean =>
    (guardedTo(site) & machines) !== NOWHERE && (kind === "call" || callee.rpc?.kind !== leaves);
  const paths = walk(starts, { direction: "callees", edges: EDGES, maxDepth: MAX_DEPTH, follows });
  return new Map([...paths].map((path) => [path.fn, path]));
}

function handsToBlueprint({ fn, expression: call }: Site): boolean {
  if (call.kind !== "call") return false;
  if (call.name === "Broadcast") {
    const delegate = call.receiver && propertyOf(fn, call.receiver);
    return delegate !== undefined && couldBlueprint.listen(delegate);
  }
  const [declared] = (!call.receiver && fn.owner?.declarerOf(call.name)?.declarationsOf(call.name)) || [];
  return declared?.annotation?.specifiers.has("BlueprintImplementableEvent") ?? false;
}
