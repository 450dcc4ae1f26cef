import type { Expression } from "../../src/facts/cpp/syntax.ts";
import { ancestryOf, type FunctionInfo, flowOf, type Route, reachAt, type Site } from "../../src/model/index.ts";
import { CLIENTS, SERVER_FOR_REMOTE } from "../../src/unreal/machines.ts";
import { ACTOR_ITERATOR } from "../../src/unreal/members.ts";
import { CONTROLLER_LISTS, LOCALITY_TEST } from "../../src/unreal/players.ts";

/** A walk of all the players' controllers, where there is only one. */
export interface Roll {
  readonly site: Site;
  readonly route: Route;
}

export const ROLL_WORDS: readonly string[] = [...CONTROLLER_LISTS, "TActorIterator", "TActorRange"];

export function controllerRollIn(fn: FunctionInfo): Roll | undefined {
  // A walk that tests for the local player is there to find that one.
  if (!fn.mentionsAny(ROLL_WORDS) || [...fn.words].some((word) => LOCALITY_TEST.test(word))) return undefined;
  for (const site of flowOf(fn).sites.filter(({ expression }) => listsControllers(fn, expression))) {
    // In code that the server runs too, each machine may be meant to serve its own players.
    const route = reachAt(site).routes.find(
      ({ isProven, machines }) => isProven && machines & CLIENTS && !(machines & SERVER_FOR_REMOTE),
    );
    if (route && !(reachAt(site).proven & SERVER_FOR_REMOTE)) return { site, route };
  }
  return undefined;
}

function listsControllers(fn: FunctionInfo, expression: Expression): boolean {
  if (expression.kind === "call" && CONTROLLER_LISTS.includes(expression.name)) return true;
  const [name, listed] =
    expression.kind === "declaration"
      ? [expression.variable.type.name, expression.variable.type.arguments[0]]
      : expression.kind === "call"
        ? [expression.name, expression.typeArguments[0]]
        : [];
  return ACTOR_ITERATOR.test(name ?? "") && ancestryOf(fn, listed).includes("APlayerController");
}
