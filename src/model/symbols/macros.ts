import { evaluateBuildCondition } from "../../facts/cpp/build-condition.ts";
import { memoizePair } from "../../support/memoize.ts";
import { SHIPPING_MACROS } from "../../unreal/build-macros.ts";
import type { Condition } from "../flow/conditions.ts";
import type { Project } from "./project.ts";

export interface MacroDefinition {
  readonly replacement: string;
  /** The `#if` conditions around the `#define`. */
  readonly conditions: readonly string[];
}

const INCLUDE_GUARD = /^!defined\(\w+_H(?:PP)?_*\)$/i;

/** The repository's own `#define`s of a name. Nothing is parsed. */
export const macroDefinitions: (project: Project, name: string) => readonly MacroDefinition[] = memoizePair(
  (project: Project, name: string) =>
    project
      .filesMentioning(name)
      .filter(({ source }) => source.text.includes("define"))
      .flatMap(({ cpp }) =>
        cpp.directives.flatMap((directive) => {
          const [, defined, replacement = ""] = /^(\w+)(?:\([^)]*\))?\s*(.*)$/.exec(directive.argument) ?? [];
          if (directive.name !== "define" || defined !== name) return [];
          return [
            {
              replacement,
              conditions: cpp.buildConditionsAt(directive.start).filter((test) => !INCLUDE_GUARD.test(test)),
            },
          ];
        }),
      ),
);

/** Whether an `#if` condition holds in a shipping build; `undefined` when a macro in it is set outside the C++. */
export function holdsInShipping(
  project: Project,
  condition: string,
  expanding: readonly string[] = [],
): boolean | undefined {
  return evaluateBuildCondition(condition, (name) => {
    // `#ifndef X` around the `#define` of X: nothing else has defined it.
    if (expanding.includes(name)) return null;
    const engineValue = SHIPPING_MACROS.get(name);
    if (engineValue !== undefined) return engineValue;
    const definitions = macroDefinitions(project, name);
    const verdicts = definitions.map(({ conditions }) =>
      holdsInShipping(project, conditions.map((inner) => `(${inner})`).join(" && ") || "1", [...expanding, name]),
    );
    const values = new Set(
      definitions.filter((_, index) => verdicts[index] !== false).map(({ replacement }) => replacement),
    );
    if (values.size === 0) return definitions.length > 0 ? null : undefined;
    return values.size === 1 && verdicts.includes(true) ? [...values][0] : undefined;
  });
}

/** Whether a shipping build can reach a point: `undefined` when that rests on a macro set outside the C++. */
export function ships(project: Project, conditions: readonly Condition[]): boolean | undefined {
  const evaluate = (condition: Condition): boolean | undefined => {
    if (condition.kind === "test") return true;
    if (condition.kind === "build") {
      const value = holdsInShipping(project, condition.condition);
      return value === undefined ? undefined : value === condition.holds;
    }
    const decisive = condition.kind === "any";
    const values = condition.parts.map(evaluate);
    return values.includes(decisive) ? decisive : values.includes(undefined) ? undefined : !decisive;
  };
  return evaluate({ kind: "all", parts: conditions });
}
