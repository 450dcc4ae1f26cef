import { isBoolLiteral } from "../../facts/cpp/expressions.ts";
import { memoize } from "../../support/memoize.ts";
import { JOINING_CALLBACK, LEAVING_CALLBACK } from "../../unreal/callbacks.ts";
import { CONSTRUCTION_CALLBACK } from "../../unreal/state.ts";
import type { Binding } from "../calls/bindings.ts";
import { type CallEdge, type EdgeKind, walk } from "../calls/walk.ts";
import type { Site } from "../flow/sites.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { type Origin, waysInto } from "./entrances.ts";
import { lambdaBindingsAround } from "./lambdas.ts";
import type { Route } from "./routes.ts";

/** When in an object's life code runs. Being possessed, and receiving a controller or a player state, are set-up. */
export type Phase = "set-up" | "play" | "teardown";

const LEADS_TO: readonly EdgeKind[] = ["call", "timer", "delegate", "input", "other"];

/**
 * `play` if any way there is, or if they differ. What set-up binds to an event or a looping timer runs in play. Nothing
 * when only Blueprint or unseen code calls it.
 */
export function phaseOf(site: Site): Phase | undefined {
  return lambdaBindingsAround(site).some(waitsForPlay) ? "play" : phaseOfFunction(site.fn);
}

const phaseOfFunction = memoize((target: FunctionInfo): Phase | undefined => {
  let found: Phase | undefined;
  // An engine callback's phase is its own, whoever else calls it.
  const follows = ({ callee }: CallEdge): boolean => waysInto(callee).entrances.length > 0;
  for (const { fn } of walk(target, { direction: "callers", edges: LEADS_TO, follows })) {
    const { origins, entrances } = waysInto(fn);
    const bindings = entrances.flatMap(({ site, binding }) => [
      ...lambdaBindingsAround(site),
      ...(binding ? [binding] : []),
    ]);
    if (bindings.some(waitsForPlay)) return "play";
    for (const origin of origins.filter(({ isProven, kind }) => isProven && kind !== "class")) {
      const phase = phaseOfOrigin(origin, fn);
      if (phase === "play" || (found && found !== phase)) return "play";
      found = phase;
    }
  }
  return found;
});

function phaseOfOrigin({ kind }: Origin, { symbol }: FunctionInfo): Phase {
  if (kind === "teardown" || LEAVING_CALLBACK.test(symbol)) return "teardown";
  const isNamed = JOINING_CALLBACK.test(symbol) || CONSTRUCTION_CALLBACK.test(symbol);
  return isNamed || kind === "start-up" || kind === "constructor" ? "set-up" : "play";
}

function waitsForPlay({ kind, site }: Binding): boolean {
  return kind !== "timer" || site.expression.arguments.some((argument) => isBoolLiteral(argument, true));
}

/** The phase in which one route comes to a site. */
export function phaseOfRoute(route: Route, site: Site): Phase {
  return bindingsOn(route, site).some(waitsForPlay) ? "play" : phaseOfOrigin(route.origin, route.start);
}

/** The timers, delegates and inputs that a route waits for on its way to a site, in order. */
export function bindingsOn({ deferrals }: Route, site: Site): Binding[] {
  const onTheWay = deferrals.flatMap(({ entrance }) => [
    ...lambdaBindingsAround(entrance.site).reverse(),
    ...(entrance.binding ? [entrance.binding] : []),
  ]);
  return [...onTheWay, ...lambdaBindingsAround(site).reverse()];
}
