import { isBoolLiteral } from "../../facts/cpp/expressions.ts";
import { JOINING_CALLBACK, LEAVING_CALLBACK } from "../../unreal/callbacks.ts";
import { CONSTRUCTION_CALLBACK } from "../../unreal/state.ts";
import type { Binding } from "../calls/bindings.ts";
import type { Site } from "../flow/sites.ts";
import { lambdaBindingsAround } from "./lambdas.ts";
import { reachAt } from "./reach.ts";
import type { Route } from "./routes.ts";

/** When in an object's life code runs. Being possessed, and receiving a controller or a player state, are set-up. */
export type Phase = "set-up" | "play" | "teardown";

/** `play` if any route that the code shows is, or if they differ. Nothing when only Blueprint or unseen code calls it. */
export function phaseOf(site: Site): Phase | undefined {
  const shown = reachAt(site).routes.filter(({ origin }) => origin.isProven && origin.kind !== "class");
  const [first, ...others] = shown.map((route) => phaseOfRoute(route, site));
  return others.every((phase) => phase === first) ? first : "play";
}

/** The phase in which one route comes to a site. What set-up binds to an event or a looping timer runs in play. */
export function phaseOfRoute(route: Route, site: Site): Phase {
  const { origin, start } = route;
  if (bindingsOn(route, site).some((binding) => binding.kind !== "timer" || loops(binding))) return "play";
  if (origin.kind === "teardown" || LEAVING_CALLBACK.test(start.symbol)) return "teardown";
  const isNamed = JOINING_CALLBACK.test(start.symbol) || CONSTRUCTION_CALLBACK.test(start.symbol);
  return isNamed || origin.kind === "start-up" || origin.kind === "constructor" ? "set-up" : "play";
}

/** The timers, delegates and inputs that a route waits for on its way to a site, in order. */
export function bindingsOn({ steps }: Route, site: Site): Binding[] {
  const onTheWay = steps.flatMap(({ entrance }) => [
    ...lambdaBindingsAround(entrance.site).reverse(),
    ...(entrance.binding ? [entrance.binding] : []),
  ]);
  return [...onTheWay, ...lambdaBindingsAround(site).reverse()];
}

function loops({ site }: Binding): boolean {
  return site.expression.arguments.some((argument) => isBoolLiteral(argument, true));
}
