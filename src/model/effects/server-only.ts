import type { Expression } from "../../facts/cpp/syntax.ts";
import { groupBy } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import { CLIENTS, EVERYWHERE, LISTEN_HOST, type Machines, SERVER } from "../../unreal/machines.ts";
import { PLAYABLE_ASSET } from "../../unreal/presentation.ts";
import { type CallEdge, edgesOf, walk } from "../calls/walk.ts";
import { isKind, type Site } from "../flow/sites.ts";
import { machinesGivenArguments } from "../reach/arguments.ts";
import { guardedTo, type Route, reachAt } from "../reach/reach.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Project } from "../symbols/project.ts";
import type { Presentation, TracedPresentation } from "./presentation.ts";
import { wantedByClientsIn } from "./wanted-by-clients.ts";

/** Something that is presented from a line which no client runs. */
export interface ServerPresentation extends TracedPresentation {
  /** How the server comes to `entry`. */
  readonly route: Route;
}

/** How many shared helpers may stand between the server's own code and what it presents. */
const MAX_SHARED_HELPERS = 2;

/** By the deepest function that only the server runs: what it presents, itself or through helpers that clients share. */
export const serverPresentationsIn: (project: Project) => ReadonlyMap<FunctionInfo, readonly ServerPresentation[]> =
  memoize((project: Project) => groupBy(wantedByClientsIn(project).flatMap(fromServer), ({ entry }) => entry.fn));

function fromServer(shown: Presentation): ServerPresentation[] {
  const { site } = shown.effect;
  const found = (edges: readonly CallEdge[], route: Route): ServerPresentation[] => {
    const machines = machinesDown(edges, site) & route.machines;
    return machines & LISTEN_HOST ? [{ ...shown, edges, entry: edges[0]?.site ?? site, machines, route }] : [];
  };
  const own = serverRouteTo(site);
  if (own && !playsArgument(shown)) return found([], own);
  if (!(reachAt(site).possible & SERVER)) return [];
  const shared = walk(site.fn, {
    direction: "callers",
    maxDepth: MAX_SHARED_HELPERS - 1,
    follows: (edge) => !serverRouteTo(edge.site),
  });
  const fromCallers = [...shared].flatMap(({ fn, edges }) =>
    edgesOf(fn, "callers", ["call"]).flatMap((edge) => {
      const route = serverRouteTo(edge.site);
      return route ? found([edge, ...edges], route) : [];
    }),
  );
  return own && fromCallers.length === 0 ? found([], own) : fromCallers;
}

/** A helper that plays whatever it is given says less than its callers do. */
function playsArgument({ effect: { kind, site } }: Presentation): boolean {
  const isGivenAsset = (value: Expression): boolean =>
    value.kind === "name" &&
    value.variable?.parameterIndex !== undefined &&
    PLAYABLE_ASSET.test(value.variable.type.text);
  return kind === "momentary" && isKind(site, "call") && site.expression.arguments.some(isGivenAsset);
}

/** Those that pass the guards of each helper, given what it is passed. */
function machinesDown(edges: readonly CallEdge[], end: Site): Machines {
  return edges.reduce((machines, { site: call }, index) => {
    const next = edges[index + 1]?.site ?? end;
    return machines & guardedTo(next) & (isKind(call, "call") ? machinesGivenArguments(next, call) : EVERYWHERE);
  }, EVERYWHERE);
}

/** How the server comes to a site, when no C++ takes a client there. Blueprint may still call it on one. */
export const serverRouteTo: (site: Site) => Route | undefined = memoize((site: Site) => {
  const reach = reachAt(site);
  const isByBlueprint = ({ origin }: Route): boolean => origin.kind === "blueprint";
  const isFromNowhere = ({ origin }: Route): boolean => origin.kind === "unseen" && !origin.isOverride;
  const onClients = reach.routes.filter(({ machines }) => machines & CLIENTS);
  if (!onClients.every((route) => isByBlueprint(route) || isFromNowhere(route))) return undefined;
  const isGuarded = onClients.length === 0;
  const onHost = reach.routes.filter(({ machines }) => machines & LISTEN_HOST);
  return (
    onHost.find(({ isProven }) => isProven) ?? (isGuarded ? onHost.find((route) => !isFromNowhere(route)) : undefined)
  );
});
