import type { Call, Name } from "../../facts/cpp/syntax.ts";
import { memoize } from "../../support/memoize.ts";
import { splitName } from "../../support/qualified-name.ts";
import type { Outcomes } from "../../unreal/guards.ts";
import { CLIENTS, except, LOCAL_PLAYER, type Machines, SERVER } from "../../unreal/machines.ts";
import { calleesOf } from "../calls/calls.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Project } from "../symbols/project.ts";

interface ConfiguredGuard {
  readonly scope: string | undefined;
  readonly name: string;
  readonly outcomes: Outcomes;
}

/** The tests of the machine that the config names. */
export const configuredGuards: (project: Project) => readonly ConfiguredGuard[] = memoize(({ settings }: Project) => {
  const trueOn = (machines: Machines, names: readonly string[]): ConfiguredGuard[] =>
    names.map((name) => ({ ...splitName(name), outcomes: { whenTrue: machines, whenFalse: except(machines) } }));
  return [
    ...trueOn(SERVER, settings.guards),
    ...trueOn(CLIENTS, settings.clientGuards),
    ...trueOn(LOCAL_PLAYER, settings.localPlayerGuards),
  ];
});

export function configuredTest(fn: FunctionInfo, expression: Call | Name): Outcomes | undefined {
  return configuredGuards(fn.project).find(({ scope, name }) => {
    if (name !== expression.name) return false;
    if (scope === undefined || scope === expression.scope) return true;
    const callees = expression.kind === "call" ? calleesOf(fn, expression) : [];
    return callees.length === 0 || callees.some((callee) => callee.ancestry.includes(scope));
  })?.outcomes;
}
