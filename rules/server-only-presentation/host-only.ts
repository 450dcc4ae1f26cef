import {
  delegateFiredAt,
  guarantees,
  isFilledOnlyOn,
  isKind,
  propertyOf,
  reachAt,
  type ServerPresentation,
  type Test,
} from "../../src/model/index.ts";
import { SERVER } from "../../src/unreal/machines.ts";
import { LOCALITY_TEST, MACHINE_SERVICES } from "../../src/unreal/players.ts";

/** Whether the code shows that the host's own screen may be all that is meant. */
export function mayBeForHost({ effect: { site }, entry, topic, route }: ServerPresentation): boolean {
  // Each machine's game instance tells its own menus what it has saved, loaded or found.
  const delegate = delegateFiredAt(site);
  if (delegate) return delegate.owner.isA(...MACHINE_SERVICES);
  // A game mode that asks for the local controller knows that there are others.
  if (entry.fn.ancestry.includes("AGameModeBase")) return guarantees(entry.conditions, asksIfLocal);
  // The player works a widget that only the host was ever given.
  const receiver = topic === "widget" && isKind(site, "call") ? site.expression.receiver : undefined;
  const widget = receiver && route.origin.kind === "input" ? propertyOf(site.fn, receiver) : undefined;
  return widget !== undefined && isFilledOnlyOn(widget, SERVER, (filling) => reachAt(filling).possible);
}

function asksIfLocal({ expression, holds }: Test): boolean {
  return holds && expression.kind === "call" && LOCALITY_TEST.test(expression.name);
}
