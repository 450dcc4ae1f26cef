import type { Call } from "../../cpp/syntax.ts";
import { memoize } from "../../support/memoize.ts";
import { GAME_MODE_GETTERS } from "../../unreal/guards.ts";
import { OFFLINE_CLASS } from "../../unreal/players.ts";
import { calleesOf } from "../calls.ts";
import type { FunctionInfo } from "../function-info.ts";
import type { Project } from "../project.ts";
import { callsNamed, flowOf, type Site } from "../sites.ts";
import { typeOf } from "../types.ts";
import { holdersOf } from "./pointers.ts";

const RETURNS_POINTER = /\*\s*(?:\w+\s*::\s*)?(\w+)\s*\(/;

/** The engine's getters, and the project's functions that may wrap one. Nothing is parsed. */
export const gameModeGetterNames: (project: Project) => readonly string[] = memoize((project: Project) =>
  GAME_MODE_GETTERS.flatMap((getter) => [
    getter,
    ...project
      .filesMentioning(getter)
      .flatMap((file) =>
        file
          .bodiesMentioning(getter)
          .flatMap(({ headStart, start }) => RETURNS_POINTER.exec(file.cpp.code.slice(headStart, start))?.[1] ?? []),
      ),
  ]),
);

/** The calls that give the game mode, through the engine or a getter of the project's. */
export function gameModeFetchesIn(fn: FunctionInfo): Site<Call>[] {
  return callsNamed(fn, ...gameModeGetterNames(fn.project)).filter(
    (site) => isEngineGetter(site) || calleesOf(fn, site.expression).some(returnsGameMode),
  );
}

function isEngineGetter({ expression: { name, scope } }: Site<Call>): boolean {
  return name === "GetAuthGameMode" || (name === "GetGameMode" && scope === "UGameplayStatics");
}

export function returnsGameMode(fn: FunctionInfo): boolean {
  const held = callsNamed(fn, ...GAME_MODE_GETTERS)
    .filter(isEngineGetter)
    .flatMap(holdersOf);
  return held.some(({ expression }) => flowOf(fn).exits.some(({ value }) => value === expression));
}

/** The code belongs to a menu or the like, or asks for the game mode of one. No client ever runs it. */
export function isOfflineMode(fetch: Site): boolean {
  const types = holdersOf(fetch).map(({ fn, expression }) =>
    expression.kind === "name" ? "" : typeOf(fn, expression)?.name,
  );
  return [fetch.fn.className, ...types].some((name) => OFFLINE_CLASS.test(name ?? ""));
}
