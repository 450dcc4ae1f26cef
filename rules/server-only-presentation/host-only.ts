import {
  delegateFiredAt,
  type FunctionInfo,
  flowOf,
  guarantees,
  isFilledOnlyOn,
  isKind,
  isPlayerZeroFetch,
  propertyOf,
  reachAt,
  type ServerPresentation,
  type Test,
} from "../../src/model/index.ts";
import { HOST_ACTION, LOBBY_CLASS } from "../../src/unreal/conventions/players.ts";
import { SERVER } from "../../src/unreal/machines.ts";
import { LOCALITY_TEST, MACHINE_SERVICES } from "../../src/unreal/players.ts";

/** Whether the code shows that the host's own screen may be all that is meant. */
export function mayBeForHost({ effect: { site }, entry, topic, route }: ServerPresentation): boolean {
  // Each machine's game instance tells its own menus what it has saved, loaded or found.
  const delegate = delegateFiredAt(site);
  if (delegate) return delegate.owner.isA(...MACHINE_SERVICES);
  // A game mode that asks for the local controller knows that there are others, and a lobby's player 0 is its host.
  if (entry.fn.ancestry.includes("AGameModeBase"))
    return guarantees(entry.conditions, asksIfLocal) || (isHostsWork(entry.fn) && fetchesPlayerZero(entry.fn));
  // The player works a widget that only the host was ever given.
  const receiver = topic === "widget" && isKind(site, "call") ? site.expression.receiver : undefined;
  const widget = receiver && route.origin.kind === "input" ? propertyOf(site.fn, receiver) : undefined;
  return widget !== undefined && isFilledOnlyOn(widget, SERVER, (filling) => reachAt(filling).possible);
}

function isHostsWork({ className, symbol }: FunctionInfo): boolean {
  return LOBBY_CLASS.test(className) || HOST_ACTION.test(symbol);
}

function fetchesPlayerZero(fn: FunctionInfo): boolean {
  return flowOf(fn).calls.some(({ expression }) => isPlayerZeroFetch(expression));
}

function asksIfLocal({ expression, holds }: Test): boolean {
  return holds && expression.kind === "call" && LOCALITY_TEST.test(expression.name);
}
