import { isBoolLiteral } from "../../cpp/expressions.ts";
import { LISTEN_HOST } from "../../unreal/machines.ts";
import { functionsReferredTo, possibleUsersOf } from "../calls.ts";
import type { TracedEffect } from "../effects/effects.ts";
import type { FunctionInfo } from "../function-info.ts";
import { bindingsOf } from "../reach/bindings.ts";
import { propertiesNotifying } from "../reach/entrances.ts";
import { guardedTo } from "../reach/reach.ts";
import { callsNamed } from "../sites.ts";
import { usersOf } from "../writers.ts";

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
