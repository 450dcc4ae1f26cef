// A machine has one screen. Code that runs once for each player has to ask whose it is before it draws there.
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  bindingsOn,
  type Effect,
  type FunctionInfo,
  fillingsOf,
  guardedTo,
  isPlayersOwn,
  isPlayerZeroFetch,
  isUnused,
  namesSpelled,
  originOf,
  ownEffectsOf,
  type Project,
  presentationAt,
  presentationsOf,
  propertyOf,
  type Route,
  reachAt,
  type Site,
  testsIn,
  typeOf,
  type Write,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { CLIENTS, HOST_FOR_OTHERS, OTHER_CLIENT } from "../../src/unreal/machines.ts";
import { MACHINE_GETTERS } from "../../src/unreal/players.ts";
import { isOpenOn } from "../shared/local-state.ts";

export const STRANGERS = HOST_FOR_OTHERS | OTHER_CLIENT;

/** One player's event that changes the screen of whoever sits at the machine. */
export interface Intrusion {
  readonly effect: Effect;
  readonly route: Route;
}

const KEEPS_MACHINE_OBJECT = new RegExp(
  `[;{})]\\s*(\\w+)\\s*=[^;=]{0,160}?(?:${MACHINE_GETTERS.join("|")}|GetHUD)\\b`,
  "g",
);

/** The getters of what a machine has one of, and the members that may keep such a thing. Nothing is parsed. */
export const screenWords: (project: Project) => ReadonlySet<string> = memoize(
  (project: Project) => new Set([...MACHINE_GETTERS, ...namesSpelled(project, KEEPS_MACHINE_OBJECT)]),
);

export function intrusionIn(fn: FunctionInfo): Intrusion | undefined {
  if (!fn.owner?.isA("AActor", "UActorComponent") || !fn.mentionsAny(screenWords(fn.project))) return undefined;
  for (const effect of ownEffectsOf(fn)) {
    const { site } = effect;
    if (!(guardedTo(site) & STRANGERS) || !isOnMachinesScreen(effect)) continue;
    const route = routeForOnePlayer(site);
    if (route) return { effect, route };
  }
  return undefined;
}

function isOnMachinesScreen(effect: Effect): boolean {
  const { expression } = effect.site;
  if (expression.kind !== "call" || !expression.receiver || !isMachineWide(effect.site.fn, expression.receiver))
    return false;
  // A name plate or a map marker is about the actor that is handed over, and every player is meant to see it.
  if (expression.arguments.some((argument) => argument.kind === "this")) return false;
  const shown = effect.kind === "helper" ? effect.callees.flatMap(presentationsOf) : [presentationAt(effect.site)];
  return shown.some((each) => each?.topic === "widget" || each?.topic === "input");
}

/** It is fetched from the game instance, a subsystem or player 0, and so is the same whichever actor asks. */
function isMachineWide(fn: FunctionInfo, written: Expression, followsMembers = true): boolean {
  const value = originOf(written);
  if (value.kind === "member") return isMachineWide(fn, value.object, followsMembers);
  if (value.kind === "name") {
    const member = followsMembers && screenWords(fn.project).has(value.name) ? propertyOf(fn, value) : undefined;
    const fillings = member ? fillingsOf(member) : [];
    // One that only the local player's actor keeps is null in the others.
    const isKeptByAll = ({ site, values: [kept] }: Write): boolean =>
      kept !== undefined &&
      isMachineWide(site.fn, kept, false) &&
      (reachAt(site).proven & STRANGERS) !== 0 &&
      !comparesActors(site);
    return fillings.length > 0 && fillings.every(isKeptByAll);
  }
  if (value.kind !== "call") return false;
  if (isPlayerZeroFetch(value) || /^GetGameInstance/.test(value.name)) return true;
  return value.receiver !== undefined && isMachineWide(fn, value.receiver, followsMembers);
}

/** A route on which the site runs for one player, on another's machine, with nothing that asks who it is. */
function routeForOnePlayer(site: Site): Route | undefined {
  const { routes } = reachAt(site).limitedTo(STRANGERS);
  // Where clients are told to draw it too, the server's call only stands in for the listen host's notify.
  const isForAll = routes.some(
    ({ origin, machines }) => machines & CLIENTS && /^(?:notify|multicast-rpc)$/.test(origin.kind),
  );
  return routes.find((route) => {
    if (!route.isProven || isUnused(route.start) || !isOpenOn(route, site) || asksWho(route, site)) return false;
    const functions = [route.start, ...route.steps.map(({ fn }) => fn)];
    if (functions.some(({ owner }) => owner?.isA("AGameModeBase", "AGameStateBase"))) return false;
    if (route.origin.kind === "server-rpc") return !isForAll && bindingsOn(route, site).length === 0;
    return (
      /^(?:tick|start-up|notify)$/.test(route.origin.kind) &&
      functions.every(({ owner }) => owner && isPlayersOwn(owner))
    );
  });
}

/** Some test on the way compares two actors, as `Other == GetPlayerPawn(0)` does. */
export function asksWho({ steps }: Pick<Route, "steps">, site: Site): boolean {
  return [site, ...steps.map(({ entrance }) => entrance.site)].some(comparesActors);
}

export function comparesActors({ fn, conditions }: Site): boolean {
  return testsIn(conditions).some(({ expression: test, holds }) => {
    if (test.kind !== "binary" || test.operator !== (holds ? "==" : "!=")) return false;
    return [test.left, test.right].some((side) => typeOf(fn, side)?.isPointer || isMachineWide(fn, side, false));
  });
}
