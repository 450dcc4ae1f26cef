import { evaluateBuildCondition } from "../../facts/cpp/build-condition.ts";
import { SHIPPING_MACROS } from "../../facts/cpp/shipping-macros.ts";
import { memoizePair } from "../../support/memoize.ts";
import { CHEAT_MANAGER_MACRO } from "../../unreal/cheats.ts";
import type { Condition } from "../flow/conditions.ts";
import { scriptDefinitions } from "../settings/build.ts";
import type { Project } from "./project.ts";

export interface MacroDefinition {
  readonly replacement: string;
  /** The `#if` conditions around the `#define`. */
  readonly conditions: readonly string[];
}

/** In the C++ or in a build script, which may compute the replacement. */
type Definition = Pick<MacroDefinition, "conditions">;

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

/** Whether an `#if` condition holds in a shipping build; `undefined` when a macro in it is set outside the repository. */
export function holdsInShipping(
  project: Project,
  condition: string,
  expanding: readonly string[] = [],
): boolean | undefined {
  return evaluateBuildCondition(condition, (name) => {
    // `#ifndef X` around the `#define` of X: nothing else has defined it.
    if (expanding.includes(name)) return null;
    const engineValue = SHIPPING_MACROS.get(name);
    const isSetByTarget = name === CHEAT_MANAGER_MACRO && scriptDefinitions(project, name).length > 0;
    if (engineValue !== undefined && !isSetByTarget) return engineValue;
    const scripted = scriptDefinitions(project, name).map(({ value, conditions }) => ({
      replacement: value,
      conditions,
    }));
    const inCode = macroDefinitions(project, name);
    const verdictOf = ({ conditions }: Definition): boolean | undefined =>
      holdsInShipping(project, conditions.map((inner) => `(${inner})`).join(" && ") || "1", [...expanding, name]);
    // A `#define` is only a default where a build script defines the macro too.
    const definitions = scripted.some(verdictOf) ? scripted : [...scripted, ...inCode];
    const verdicts = definitions.map(verdictOf);
    const values = new Set(
      definitions.filter((_, index) => verdicts[index] !== false).map(({ replacement }) => replacement),
    );
    if (values.size === 0) return definitions.length > 0 ? null : undefined;
    return values.size === 1 && verdicts.includes(true) ? [...values][0] : undefined;
  });
}

/** Whether a shipping build can reach a point: `undefined` when that rests on a macro set outside the repository. */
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
