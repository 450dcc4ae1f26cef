import { operandsOf, print } from "../../src/facts/cpp/expressions.ts";
import type { Call, Expression } from "../../src/facts/cpp/syntax.ts";
import {
  ancestryOf,
  asksServer,
  callsNamed,
  effectsOf,
  type FunctionInfo,
  flowOf,
  guardedTo,
  isPlayerZeroFetch,
  machinesPassing,
  membersUsedOf,
  originOf,
  reachAt,
  type Site,
  sendersOf,
  type TracedEffect,
  typeOf,
} from "../../src/model/index.ts";
import { CLIENTS, LISTEN_HOST, NOWHERE, OWNING_CLIENT } from "../../src/unreal/machines.ts";
import { CONTROLLER_GETTERS, SCREEN_CALLS, WIDGET_FACTORY } from "../../src/unreal/players.ts";

/** A widget that is made for a player's screen, as opposed to one that floats in the world. */
export interface ScreenWidget {
  readonly site: Site<Call>;
  /**
   * - `controller`: it is made for a given controller, which the engine refuses unless that is local.
   * - `machine`: it is made for whoever sits at the machine.
   */
  readonly madeFor: "controller" | "machine";
}

export function screenWidgetsIn(fn: FunctionInfo): ScreenWidget[] {
  return callsNamed(fn, WIDGET_FACTORY).flatMap((site): ScreenWidget[] => {
    const [owner] = site.expression.arguments;
    if (owner && isSomePlayersController(fn, owner)) return [{ site, madeFor: "controller" }];
    return membersUsedOf(site).some((name) => SCREEN_CALLS.includes(name)) ? [{ site, madeFor: "machine" }] : [];
  });
}

/** This object, an argument, or an actor's controller. One from elsewhere is usually player 0, kept for later. */
function isSomePlayersController(fn: FunctionInfo, owner: Expression): boolean {
  const origin = originOf(owner);
  if (origin.kind === "call" && isPlayerZeroFetch(origin)) return false;
  const isGiven = origin.kind === "this" || (origin.kind === "name" && origin.variable?.parameterIndex !== undefined);
  const isFetched = "name" in origin && (CONTROLLER_GETTERS.has(origin.name) || origin.name === "GetOwner");
  return (isGiven || isFetched) && ancestryOf(fn, typeOf(fn, owner)).includes("AController");
}

/** The effects that a test of authority in `fn` keeps from a listen host, and that nothing shows it another way. */
export function effectsSkippingHost(fn: FunctionInfo): TracedEffect[] {
  const isClientsOnly = (site: Site): boolean =>
    [CLIENTS, OWNING_CLIENT].includes(machinesPassing(fn, site.conditions));
  if (!flowOf(fn).calls.some(isClientsOnly) || asksServer(fn, CLIENTS)) return [];
  const skipped = effectsOf(fn).filter(
    (effect) => (effect.kind === "momentary" || SCREEN_CALLS.includes(effect.name)) && isClientsOnly(effect.entry),
  );
  if (skipped.length === 0) return [];
  if (effectsOf(fn).some((effect) => effect.kind === "rpc" && effect.rpc.kind === "multicast")) return [];
  // The server often plays the effect itself, and then tells the clients.
  const senders = fn.rpc ? sendersOf(fn.rpc).map((site) => site.fn) : [];
  const onHost = [fn, ...senders].flatMap(effectsOf).filter(({ machines }) => machines & LISTEN_HOST);
  return skipped.filter((effect) => !onHost.some(({ name }) => name === effect.name) && !hostPlaysElsewhere(effect));
}

/** The server also reaches the helper that plays it, or another function of the class plays the same asset. */
function hostPlaysElsewhere({ site, name, chain }: TracedEffect): boolean {
  if (chain.length > 0) return (reachAt(site).possible & LISTEN_HOST) !== NOWHERE;
  const assetsOf = ({ expression }: Site): string =>
    operandsOf(expression)
      .filter((operand) => operand.kind === "name" && !operand.variable)
      .map(print)
      .join();
  return (site.fn.owner?.functions ?? [])
    .flatMap((other) => callsNamed(other, name))
    .some((other) => assetsOf(other) !== "" && assetsOf(other) === assetsOf(site) && guardedTo(other) & LISTEN_HOST);
}
