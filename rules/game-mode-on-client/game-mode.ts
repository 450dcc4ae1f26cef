import { throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Call, Expression } from "../../src/facts/cpp/syntax.ts";
import {
  calleesOf,
  callsNamed,
  type FunctionInfo,
  flowOf,
  holdersOf,
  isDereferenced,
  type Project,
  type Site,
  siteOf,
  typeOf,
  usesFrom,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { DELEGATE_BINDING } from "../../src/unreal/callbacks.ts";
import { OFFLINE_CLASS } from "../../src/unreal/conventions/players.ts";
import { GAME_MODE_GETTERS } from "../../src/unreal/guards.ts";
import { AUTHORITY_WORDS } from "../../src/unreal/players.ts";

/** The game state's own pointer, which is null on clients. */
const GAME_MODE_MEMBER = "AuthorityGameMode";
const RETURNS_POINTER = /\*\s*(?:\w+\s*::\s*)?(\w+)\s*\(/;

/** The engine's getters, and the project's functions that may wrap one. Nothing is parsed. */
export const gameModeGetterNames: (project: Project) => readonly string[] = memoize((project: Project) =>
  [...GAME_MODE_GETTERS, GAME_MODE_MEMBER].flatMap((getter) => [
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

/** What gives the game mode: the engine, or a getter of the project's. */
export function gameModeFetchesIn(fn: FunctionInfo): Site[] {
  const wrapped = callsNamed(fn, ...gameModeGetterNames(fn.project)).filter(
    (site) => !isEngineGetter(site) && calleesOf(fn, site.expression).some(returnsGameMode),
  );
  return [...engineFetchesIn(fn), ...wrapped].sort((left, right) => left.order - right.order);
}

function engineFetchesIn(fn: FunctionInfo): Site[] {
  const isMember = ({ expression }: Site): boolean =>
    (expression.kind === "member" || (expression.kind === "name" && !expression.variable)) &&
    expression.name === GAME_MODE_MEMBER;
  const reads = fn.words.has(GAME_MODE_MEMBER) ? flowOf(fn).sites.filter(isMember) : [];
  return [...callsNamed(fn, ...GAME_MODE_GETTERS).filter(isEngineGetter), ...reads];
}

function isEngineGetter({ expression: { name, scope } }: Site<Call>): boolean {
  return name === "GetAuthGameMode" || (name === "GetGameMode" && scope === "UGameplayStatics");
}

export function returnsGameMode(fn: FunctionInfo): boolean {
  const held = engineFetchesIn(fn).flatMap(holdersOf);
  return held.some(({ expression }) => flowOf(fn).exits.some(({ value }) => value === expression));
}

/** The calls of helpers that fetch something from the game mode, and return null where there is none. */
export function gameModePartFetchesIn(fn: FunctionInfo): Site<Call>[] {
  return callsNamed(fn, ...gameModeGetterNames(fn.project)).filter((site) => {
    const callees = isEngineGetter(site) ? [] : calleesOf(fn, site.expression);
    return callees.length > 0 && callees.every(returnsPartOfGameMode);
  });
}

function returnsPartOfGameMode(fn: FunctionInfo): boolean {
  const held = engineFetchesIn(fn).flatMap(holdersOf);
  const isPart = (value: Expression): boolean =>
    held.some((holder) => isDereferenced(holder) && holder.parent === throughLocals(value));
  const values = flowOf(fn).exits.flatMap(({ value }) => value ?? []);
  const found = values.filter((value) => value.kind !== "literal");
  return found.length > 0 && found.length < values.length && found.every(isPart);
}

/** The code belongs to a menu or the like, or asks for the game mode of one. No client ever runs it. */
export function isOfflineMode(fetch: Site): boolean {
  const types = holdersOf(fetch).map(({ fn, expression }) =>
    expression.kind === "name" ? "" : typeOf(fn, expression)?.name,
  );
  return [fetch.fn.className, ...types].some((name) => OFFLINE_CLASS.test(name ?? ""));
}

/** It shows what the game mode holds, or listens to it, with no test for being the host and no other source. */
export function readsForDisplay(fetch: Site): boolean {
  const { fn } = fetch;
  if (fn.mentionsAny([...AUTHORITY_WORDS, "GetGameState"])) return false;
  const parts = holdersOf(fetch)
    .filter(isDereferenced)
    .flatMap(({ parent }) => siteOf(fn, parent) ?? []);
  const isListenedTo = ({ parent }: Site): boolean => parent?.kind === "call" && DELEGATE_BINDING.test(parent.name);
  return parts.some(isListenedTo) || usesFrom(parts).some(({ purpose, isTest }) => purpose === "display" && !isTest);
}
