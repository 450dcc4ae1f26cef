import { isBoolLiteral } from "../../src/facts/cpp/expressions.ts";
import { bindingsOf, type FunctionInfo, guardedTo, type TracedEffect } from "../../src/model/index.ts";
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
