import type { Call } from "../../src/facts/cpp/syntax.ts";
import {
  callsGiven,
  callsNamed,
  type FunctionInfo,
  flowOf,
  holdersOf,
  isDereferenced,
  isOverlap,
  isPlayerZeroFetch,
  membersUsedOf,
  ownEffectsOf,
  presentationsIn,
  reachOf,
  type Site,
  sendsIn,
  ships,
  siteOf,
  writesOf,
} from "../../src/model/index.ts";
import { isCheatClass } from "../../src/unreal/cheats.ts";
import { LOCAL_PLAYER_NAME, OFFLINE_CLASS, VIEWER_WORD } from "../../src/unreal/conventions/players.ts";
import { QUERY_CALL } from "../../src/unreal/effects.ts";
import { OUTCOME_CALLS } from "../../src/unreal/outcomes.ts";
import {
  ANY_PLAYER_CALL,
  FIRST_PLAYER_GETTER,
  INDEXED_PLAYER_GETTERS,
  LOCALITY_TEST,
  MACHINE_SERVICES,
  OWNERSHIP_CALLS,
  PLAYER_PART_GETTER,
  SESSION_CALLBACK,
} from "../../src/unreal/players.ts";
import { COSMETIC_TOPICS } from "../../src/unreal/presentation.ts";

export function playerZeroFetchesIn(fn: FunctionInfo): Site<Call>[] {
  return callsNamed(fn, ...INDEXED_PLAYER_GETTERS, FIRST_PLAYER_GETTER).filter(({ expression }) =>
    isPlayerZeroFetch(expression),
  );
}

/**
 * On a client, player 0 is the person at the screen, and that is how shared code finds whom to draw for.
 * - `intended`: the code tests, or its names say, that it wants the player at this machine; or it is never played online.
 * - `command`: it acts on the player.
 * - `gameplay`: it reads the player's pawn or state.
 * - `display`: it draws for the player.
 */
export type Purpose = "intended" | "command" | "gameplay" | "display" | "unknown";

export function purposeOf(fetch: Site<Call>): Purpose {
  const { fn, expression } = fetch;
  const members = membersUsedOf(fetch);
  if (members.some((name) => LOCALITY_TEST.test(name)) || isMeantForOneMachine(fetch) || asksIfOwn(fetch))
    return "intended";
  const uses = [...members, ...callsGiven(fetch)];
  if (uses.length > 0 && uses.every((name) => ANY_PLAYER_CALL.test(name))) return "intended";
  const acts = (name: string): boolean =>
    OUTCOME_CALLS.has(name) ||
    OWNERSHIP_CALLS.includes(name) ||
    sendsIn(fn).some(({ rpc }) => rpc.name === name && rpc.kind === "client");
  if (uses.some(acts) || setsOwnMember(fetch)) return "command";
  const names = namesIn(fn);
  if (names.some((name) => VIEWER_WORD.test(name)) && !names.some((name) => OUTCOME_CALLS.has(name))) return "display";
  const routes = reachOf(fn).routes.filter(({ isProven }) => isProven);
  const isPerMachine =
    fn.isConstructor ||
    fn.ancestry.some((name) => MACHINE_SERVICES.includes(name)) ||
    (routes.length > 0 && routes.every(({ start }) => start !== fn && start.rpc?.kind === "multicast"));
  if (isPerMachine) return "unknown";
  const takesPlayer = [expression.name, ...members].some((name) => PLAYER_PART_GETTER.test(name));
  const isChanged = members.some((name) => !QUERY_CALL.test(name) && !PLAYER_PART_GETTER.test(name));
  // What an overlap does to a player is meant for the one who walked in.
  if (isChanged && (takesPlayer || routes.some(isOverlap))) return "command";
  if (!takesPlayer) return "unknown";
  return onlyDraws(fn) ? "display" : "gameplay";
}

function onlyDraws(fn: FunctionInfo): boolean {
  const drawn = presentationsIn(fn).filter(({ topic }) => COSMETIC_TOPICS.includes(topic));
  return drawn.length > 0 && drawn.length === ownEffectsOf(fn).length;
}

/** It assigns a member that the project declares, and that is no part of the interface. */
function setsOwnMember(fetch: Site): boolean {
  const holders = holdersOf(fetch).map(({ expression }) => expression);
  return writesOf(fetch.fn).some(({ storage: { object, fields } }) => {
    const member = object && holders.includes(object) ? fields[0]?.property : undefined;
    return member !== undefined && !VIEWER_WORD.test(`${member.type.name} ${member.name}`);
  });
}

/** `Player == this`, or `Player->PlayerState == this`, asks whether this object is the local player's. */
function asksIfOwn(fetch: Site): boolean {
  const holders = holdersOf(fetch);
  const parts = holders.filter(isDereferenced).flatMap(({ fn, parent }) => siteOf(fn, parent) ?? []);
  return [...holders, ...parts.flatMap(holdersOf)].some(
    ({ parent }) =>
      parent?.kind === "binary" &&
      /^[=!]=$/.test(parent.operator) &&
      [parent.left, parent.right].some(({ kind }) => kind === "this"),
  );
}

function isMeantForOneMachine(fetch: Site): boolean {
  const { fn } = fetch;
  const stores = holdersOf(fetch).flatMap(({ parent }) =>
    parent?.kind === "assignment" && parent.target.kind === "name" && !parent.target.variable
      ? [parent.target.name]
      : [],
  );
  return (
    [fn.symbol, ...stores].some((name) => LOCAL_PLAYER_NAME.test(name)) ||
    SESSION_CALLBACK.test(fn.symbol) ||
    OFFLINE_CLASS.test(fn.className) ||
    fn.hasSpecifier("Exec") ||
    isCheatClass(fn.ancestry) ||
    ships(fn.project, fetch.conditions) === false
  );
}

/** Locals are left out, so that renaming one changes no finding. */
function namesIn(fn: FunctionInfo): string[] {
  const used = flowOf(fn).sites.flatMap(({ expression }) => {
    if (expression.kind === "cast") return [expression.type.name];
    return "name" in expression && !("variable" in expression && expression.variable) ? [expression.name] : [];
  });
  return [fn.className, fn.symbol, ...used];
}
