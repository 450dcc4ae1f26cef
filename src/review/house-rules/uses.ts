import {
  ancestryOf,
  type Binding,
  bindingAround,
  callsOfNamed,
  type FunctionInfo,
  flowOf,
  isConstruction,
  namesWithGetters,
  type Project,
  type Site,
  typeOf,
  type Write,
  writesOf,
} from "../../model/index.ts";
import { splitName } from "../../support/qualified-name.ts";
import type { HouseRule } from "../config/config.ts";

/** A place that does what a house rule is about. */
export interface RuledUse {
  readonly site: Site;
  /** The function or member, as the config names it. */
  readonly target: string;
  readonly verb: "calls" | "writes" | "binds";
  readonly binding?: Binding;
}

type Targets = Pick<HouseRule, "calls" | "writes">;

/** A function with a use has one of these words. */
export function wordsOfTargets(project: Project, { calls, writes }: Targets): string[] {
  const bare = (targets: readonly string[]): string[] => targets.map((target) => splitName(target).name);
  return [...bare(calls).flatMap((name) => [name, `Execute_${name}`]), ...namesWithGetters(project, bare(writes))];
}

export function usesIn(fn: FunctionInfo, { calls, writes }: Targets): RuledUse[] {
  // A default is the same on every machine, and nobody's doing.
  const changes = writes.length === 0 || isConstruction(fn) ? [] : writesOf(fn);
  return [
    ...calls.flatMap((target) => [...callsOf(fn, target), ...bindingsOf(fn, target)]),
    ...writes.flatMap((target) =>
      changes
        .filter((write) => isWriteOf(write, target))
        .map(({ site }): RuledUse => ({ site, target, verb: "writes" })),
    ),
  ];
}

/** An override's call of `Super` is part of the one call that its caller made. */
function callsOf(fn: FunctionInfo, target: string): RuledUse[] {
  return callsOfNamed(fn, target)
    .filter(({ expression }) => expression.scope === "" || expression.name !== fn.symbol)
    .map((site) => ({ site, target, verb: "calls" }));
}

/** `&AShop::Pay`, handed to a timer, an input or a delegate. */
function bindingsOf(fn: FunctionInfo, target: string): RuledUse[] {
  const { scope, name } = splitName(target);
  return (fn.words.has(name) ? flowOf(fn).sites : []).flatMap((site): RuledUse[] => {
    const { expression } = site;
    const operand = expression.kind === "unary" && expression.operator === "&" ? expression.operand : undefined;
    if (operand?.kind !== "name" || operand.name !== name || operand.scope === "") return [];
    const named = operand.scope === "ThisClass" ? fn.owner : fn.project.classNamed(operand.scope, fn.file);
    const isMeant = scope === undefined || (named?.ancestry ?? [operand.scope]).includes(scope);
    const binding = isMeant ? bindingAround(site) : undefined;
    return binding ? [{ site, target, verb: "binds", binding }] : [];
  });
}

/** A write of a part of the member counts, and one of a local copy does not. */
function isWriteOf({ site: { fn }, storage: { object, variable, fields } }: Write, target: string): boolean {
  const { scope = "", name } = splitName(target);
  if (variable && !variable.type.isPointer && !variable.type.isReference) return false;
  return fields.some((field, index) => {
    if (field.name !== name) return false;
    if (field.property?.owner.name === scope) return true;
    const previous = fields[index - 1];
    if (previous) return previous.property ? previous.property.type.name === scope : !field.property;
    const type = variable?.type ?? (object && typeOf(fn, object));
    if (object && !type) return !field.property;
    return (type ? ancestryOf(fn, type) : fn.ancestry).includes(scope);
  });
}
