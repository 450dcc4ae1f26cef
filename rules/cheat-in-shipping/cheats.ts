import { someWithin } from "../../src/facts/cpp/expressions.ts";
import type { Call, Expression } from "../../src/facts/cpp/syntax.ts";
import {
  argumentsOf,
  type Condition,
  callersOf,
  callsNamed,
  conditionOf,
  effectsOf,
  type FunctionInfo,
  flowOf,
  guarantees,
  guardedTo,
  type HelperEffect,
  holdsInShipping,
  isKind,
  isUnseen,
  type Project,
  type Rpc,
  type Site,
  sendersOf,
  ships,
  type TracedEffect,
} from "../../src/model/index.ts";
import { ANTI_CHEAT_NAME, CHEAT_NAME, CONSOLE_CALLS, isCheatClass } from "../../src/unreal/cheats.ts";
import { EVERYWHERE, SERVER } from "../../src/unreal/machines.ts";
import { valuesOf } from "../shared/sending/gates.ts";
import { isOfCheatManager } from "./cheat-manager.ts";

/** A thing that a Server RPC's body does, and that a shipping build does not leave out. */
export interface ShippedAct {
  readonly effect: TracedEffect;
  /** False when that rests on a macro which is set outside the C++. */
  readonly isCertain: boolean;
}

/** Empty when the body is compiled out, or the validator refuses every call in shipping. */
export function shippedActsOf(rpc: Rpc): ShippedAct[] {
  if (refusesInShipping(rpc)) return [];
  return rpc.implementations.flatMap(effectsAndCommandsOf).flatMap((effect) => {
    if (
      !(effect.machines & SERVER) ||
      (effect.kind === "helper" && !isUnseen(effect) && !isOfCheatManager(effect.site))
    )
      return [];
    const verdict = survives(
      rpc.project,
      [...effect.chain, effect].flatMap(({ site }) => site.conditions),
    );
    return verdict === false ? [] : [{ effect, isCertain: verdict === true }];
  });
}

/** A console command is often run for its result, which keeps it out of a function's effects. */
function effectsAndCommandsOf(body: FunctionInfo): TracedEffect[] {
  const effects = effectsOf(body);
  const commandsIn = (fn: FunctionInfo, via?: TracedEffect & HelperEffect): TracedEffect[] =>
    callsNamed(fn, ...CONSOLE_CALLS).map((site) => ({
      kind: "opaque",
      name: site.expression.name,
      site,
      chain: via ? [...via.chain, via] : [],
      entry: via?.entry ?? site,
      machines: (via?.machines ?? EVERYWHERE) & guardedTo(site),
    }));
  const inHelpers = effects.flatMap((via) =>
    via.kind === "helper" ? via.callees.flatMap((fn) => commandsIn(fn, via)) : [],
  );
  return [...effects, ...commandsIn(body), ...inHelpers];
}

function refusesInShipping({ project, validator, hasValidationSpecifier }: Rpc): boolean {
  if (!validator || !hasValidationSpecifier) return false;
  return flowOf(validator).exits.every(
    ({ value, conditions }) => value && survives(project, [...conditions, conditionOf(value, true)]) === false,
  );
}

/** As `ships`, but a plain `if (UE_BUILD_SHIPPING)` counts too: the compiler settles it. */
function survives(project: Project, conditions: readonly Condition[]): boolean | undefined {
  const isRuledOut = guarantees(
    conditions,
    ({ expression, holds }) =>
      expression.kind === "name" &&
      /^[A-Z]+_[A-Z0-9_]+$/.test(expression.name) &&
      holdsInShipping(project, expression.name) === !holds,
  );
  return isRuledOut ? false : ships(project, conditions);
}

/** Whether the effect runs text that the client sent as a console command. */
export function runsClientCommand({ site, chain }: TracedEffect): boolean {
  return (
    isKind(site, "call") &&
    CONSOLE_CALLS.has(site.expression.name) &&
    isFromClient(
      site,
      chain.map((step) => step.site),
    )
  );
}

/** Whether an argument of the call is made from text that the RPC was given, through each of the calls above it. */
function isFromClient({ fn, expression }: Site<Call>, above: readonly Site[], values = expression.arguments): boolean {
  const indices = textParametersIn(fn, values);
  const caller = above.at(-1);
  if (!caller || indices.length === 0) return indices.length > 0;
  const passed = isKind(caller, "call")
    ? argumentsOf(caller.expression).filter((_, index) => indices.includes(index))
    : [];
  return isKind(caller, "call") && isFromClient(caller, above.slice(0, -1), passed);
}

function textParametersIn(fn: FunctionInfo, values: readonly Expression[]): number[] {
  const indices: number[] = [];
  const pending = new Set(values);
  for (const value of pending) {
    someWithin(value, (inner) => {
      const variable = inner.kind === "name" ? inner.variable : undefined;
      if (variable?.parameterIndex !== undefined && /String|Name|Text|TCHAR/.test(variable.type.text))
        indices.push(variable.parameterIndex);
      for (const source of variable ? valuesOf(fn, variable) : []) pending.add(source);
      return false;
    });
  }
  return indices;
}

export function hasCheatName({ name, owner }: Rpc): boolean {
  const isCheat = (identifier: string): boolean => {
    const words = (identifier.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).join(" ").toLowerCase();
    return CHEAT_NAME.test(words) && !ANTI_CHEAT_NAME.test(words);
  };
  return isCheat(name) || isCheat(owner.name);
}

/** A way of sending an RPC that only a developer has. */
export interface DeveloperCall {
  readonly kind: "compiled-out" | "cheat-manager" | "console";
  /** Absent when the RPC is itself the console command. */
  readonly site?: Site<Call>;
  /** False when Blueprint may send it in ordinary play, or when its senders are only compiled out. */
  readonly isOnlyWay: boolean;
}

/** One of the RPC's senders, when none of them is ordinary gameplay. */
export function developerCallOf(rpc: Rpc): DeveloperCall | undefined {
  const calls = sendersOf(rpc).map((site) => developerCallAt(site, rpc));
  if (rpc.hasSpecifier("Exec")) calls.push({ kind: "console", isOnlyWay: true });
  const [first] = calls;
  if (!first || calls.includes(undefined)) return undefined;
  return { ...first, isOnlyWay: !rpc.hasSpecifier("BlueprintCallable") && calls.every((call) => call?.isOnlyWay) };
}

function developerCallAt(site: Site<Call>, rpc: Rpc): DeveloperCall | undefined {
  const { fn, conditions } = site;
  if (survives(fn.project, conditions) === false) return { site, kind: "compiled-out", isOnlyWay: false };
  if (isCheatClass(fn.ancestry)) return { site, kind: "cheat-manager", isOnlyWay: true };
  // A command often sends the RPC on a client, and is called back by it on the server.
  const isCommand = fn.hasSpecifier("Exec") && callersOf(fn).every((caller) => caller.fn.rpc === rpc);
  return isCommand ? { site, kind: "console", isOnlyWay: !fn.hasSpecifier("BlueprintCallable") } : undefined;
}
