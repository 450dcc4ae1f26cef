import { callEvidence, guardEvidence, routeEvidence } from "../../../rules/shared/evidence.ts";
import type { Evidence } from "../../diagnostic/violation.ts";
import { print } from "../../facts/cpp/expressions.ts";
import type { Call } from "../../facts/cpp/syntax.ts";
import {
  type FunctionInfo,
  flowOf,
  machinesPassing,
  type Project,
  type Route,
  reachAt,
  reachOf,
  type Site,
  sendersOf,
} from "../../model/index.ts";
import { groupBy } from "../../support/collections.ts";
import { code } from "../../support/prose.ts";
import type { CodeAnswer, Named, Way } from "./answer.ts";
import { accessAt, machinesInUse, namedAt, namesOf, phraseOf, runsOn } from "./machines.ts";

/** How many RPCs a route is traced back through: an input, to the server, to every client. */
const MAX_RPC_HOPS = 2;

export function aboutFunction(fn: FunctionInfo): CodeAnswer {
  const senders = fn.rpc && sendersOf(fn.rpc).map(accessAt);
  return {
    kind: "function",
    ...namedAt(fn, fn),
    ...reached(fn.project, [{ routes: reachOf(fn).routes, last: [] }]),
    senders,
  };
}

/** A function with no body in C++, such as the engine's or a Blueprint event, runs where it is called. */
export function aboutCalls(project: Project, named: Named, calls: readonly Site<Call>[]): CodeAnswer {
  const arrivals = calls.map((site) => ({
    routes: reachAt(site).routes,
    last: [...guardEvidence(site), callEvidence(site)],
  }));
  return { kind: "function", ...named, ...reached(project, arrivals) };
}

/** One answer for each part of the line that runs somewhere else, as in `if (HasAuthority()) Pay();`. */
export function aboutLine(fn: FunctionInfo, line: number): CodeAnswer[] {
  const { sites, exits } = flowOf(fn);
  const parts = groupBy(
    sites.filter((site) => site.line === line),
    (site) => `${reachAt(site).proven} ${reachAt(site).possible}`,
  );
  const ofSites = [...parts.values()].map((same): CodeAnswer => {
    const site = same.at(-1) ?? same[0];
    const arrival = { routes: reachAt(site).routes, last: guardEvidence(site) };
    return {
      kind: "line",
      ...namedAt(fn, site),
      expression: print(site.expression),
      ...reached(fn.project, [arrival]),
    };
  });
  const exit = ofSites.length === 0 ? exits.find((candidate) => candidate.line === line) : undefined;
  if (!exit) return ofSites;
  const { routes } = reachOf(fn).limitedTo(machinesPassing(fn, exit.conditions));
  return [{ kind: "line", ...namedAt(fn, { path: fn.path, line }), ...reached(fn.project, [{ routes, last: [] }]) }];
}

interface Arrival {
  readonly routes: readonly Route[];
  /** The steps after the routes' end. */
  readonly last: readonly Evidence[];
}

function reached(project: Project, arrivals: readonly Arrival[]): Pick<CodeAnswer, "runsOn" | "routes"> {
  const ways = arrivals.flatMap(({ routes, last }) =>
    routes.flatMap((route): Way[] => {
      const machines = route.machines & machinesInUse(project);
      const steps = [...stepsOf(route, MAX_RPC_HOPS), ...last];
      return machines
        ? [{ machines: namesOf(machines), summary: phraseOf(machines), isProven: route.isProven, steps }]
        : [];
    }),
  );
  return {
    runsOn: runsOn(
      project,
      arrivals.flatMap(({ routes }) => routes),
    ),
    routes: ways.toSorted((left, right) => Number(right.isProven) - Number(left.isProven)),
  };
}

/** A route that starts at an RPC is led into by one of the ways in which that is sent. */
function stepsOf(route: Route, hops: number): Evidence[] {
  const { rpc } = route.start;
  const senders = rpc && hops > 0 ? sendersOf(rpc) : [];
  const sender = senders.find((site) => reachAt(site).proven) ?? senders[0];
  if (!sender) return guardedSteps(route);
  const { routes } = reachAt(sender);
  const before =
    routes.find(({ origin }) => origin.kind === "input") ?? routes.find(({ isProven }) => isProven) ?? routes[0];
  const send = {
    path: sender.path,
    line: sender.line,
    note: `${code(sender.fn.symbol)} sends ${code(route.start.symbol)}`,
  };
  return [...(before ? stepsOf(before, hops - 1) : []), send, ...guardedSteps(route)];
}

/** The route's evidence, with each test that narrows it before the call that it guards. */
function guardedSteps(route: Route): Evidence[] {
  const { steps } = route;
  return routeEvidence(route).flatMap((step, index) => {
    const site = steps[index - 1]?.entrance.site;
    return [...(site ? guardEvidence(site) : []), step];
  });
}
