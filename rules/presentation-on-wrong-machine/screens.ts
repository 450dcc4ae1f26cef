// A machine has one screen. Code that runs once for each player has to ask whose it is before it draws there.
import { someWithin } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  bindingsOn,
  type Effect,
  type FunctionInfo,
  guardedTo,
  isPlayerZeroFetch,
  isUnused,
  originOf,
  ownEffectsOf,
  presentationAt,
  presentationsOf,
  type Route,
  reachAt,
  type Site,
  takesNoInput,
  testsIn,
  typeOf,
} from "../../src/model/index.ts";
import { CLIENTS, HOST_FOR_OTHERS, OTHER_CLIENT } from "../../src/unreal/machines.ts";
import { MACHINE_GETTERS } from "../../src/unreal/players.ts";
import { isOpenOn } from "../shared/local-state.ts";

export const STRANGERS = HOST_FOR_OTHERS | OTHER_CLIENT;

/** One player's event that changes the screen of whoever sits at the machine. */
export interface Intrusion {
  readonly effect: Effect;
  readonly route: Route;
}

export function intrusionIn(fn: FunctionInfo): Intrusion | undefined {
  if (!fn.owner?.isA("AActor", "UActorComponent") || !fn.mentionsAny(MACHINE_GETTERS)) return undefined;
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
  if (expression.kind !== "call" || !expression.receiver || !isMachineWide(expression.receiver)) return false;
  // A name plate or a map marker is about the actor that is handed over, and every player is meant to see it.
  if (expression.arguments.some((argument) => argument.kind === "this")) return false;
  const shown = effect.kind === "helper" ? effect.callees.flatMap(presentationsOf) : [presentationAt(effect.site)];
  return shown.some((each) => each?.topic === "widget" || each?.topic === "input");
}

/** It is fetched from the game instance, a subsystem or player 0, and so is the same whichever actor asks. */
export function isMachineWide(written: Expression): boolean {
  const value = originOf(written);
  if (value.kind === "member") return isMachineWide(value.object);
  if (value.kind !== "call") return false;
  if (isPlayerZeroFetch(value) || /^GetGameInstance/.test(value.name)) return true;
  return value.receiver !== undefined && isMachineWide(value.receiver);
}

/** A route on which the site runs for one player, on another's machine, with nothing that asks who it is. */
export function routeForOnePlayer(site: Site): Route | undefined {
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
    return /^(?:tick|start-up|notify)$/.test(route.origin.kind) && functions.every(isPlayersOwn);
  });
}

/** Code of a player's pawn or controller, or of a component that a pawn has. */
function isPlayersOwn({ owner }: FunctionInfo): boolean {
  if (owner?.isA("APawn")) return !takesNoInput(owner);
  return owner?.isA("APlayerController", "UPawnComponent", "UControllerComponent") ?? false;
}

/** Some test on the way compares two actors, as `Other == GetPlayerPawn(0)` does. */
export function asksWho({ steps }: Pick<Route, "steps">, site: Site): boolean {
  return [site, ...steps.map(({ entrance }) => entrance.site)].some(comparesActors);
}

export function comparesActors({ fn, conditions }: Site): boolean {
  return testsIn(conditions).some(({ expression: test, holds }) => {
    if (test.kind !== "binary" || test.operator !== (holds ? "==" : "!=")) return false;
    return [test.left, test.right].some(
      (side) => typeOf(fn, side)?.isPointer || someWithin(originOf(side), isMachineWide),
    );
  });
}
