import { isBoolLiteral } from "../../src/facts/cpp/expressions.ts";
import {
  bindingsOf,
  callsNamed,
  type FunctionInfo,
  functionsReferredTo,
  guardedTo,
  possibleUsersOf,
  propertiesNotifying,
  type TracedEffect,
  usersOf,
} from "../../src/model/index.ts";
import { LISTEN_HOST } from "../../src/unreal/machines.ts";

/** Whether a notify only hurries a display along, which a looping timer from `BeginPlay` refreshes on the host anyway. */
export function isPolled(effects: readonly TracedEffect[]): boolean {
  const isLooped = (helper: FunctionInfo): boolean =>
    bindingsOf(helper).some(
      ({ kind, site }) =>
        kind === "timer" &&
        site.fn.name === "BeginPlay" &&
        isBoolLiteral(site.expression.arguments[4], true) &&
        (guardedTo(site) & LISTEN_HOST) !== 0,
    );
  return (
    effects.some(({ kind }) => kind === "ui") && effects.every(({ chain: [first] }) => first?.callees.some(isLooped))
  );
}

/** The reverse of that search: the writers whose findings can change with a timer that `fn` sets. */
export function writersPolledBy(fn: FunctionInfo): FunctionInfo[] {
  return (fn.name === "BeginPlay" ? callsNamed(fn, "SetTimer") : [])
    .flatMap(({ expression }) => expression.arguments.flatMap((argument) => functionsReferredTo(fn, argument)))
    .flatMap(possibleUsersOf)
    .flatMap(propertiesNotifying)
    .flatMap((property) => usersOf(property));
}
