import { operandsOf, print } from "../../facts/cpp/expressions.ts";
import type { Expression } from "../../facts/cpp/syntax.ts";
import {
  type Condition,
  type FunctionInfo,
  flowOf,
  type Project,
  printConditions,
  type Site,
} from "../../model/index.ts";
import { groupBy } from "../../support/collections.ts";
import { digest } from "../../support/digest.ts";
import { cached, memoizePair } from "../../support/memoize.ts";
import { namesakes } from "./sides.ts";

/** The expressions of `fn` whose statement the other side's version lacks, or has under other conditions. */
export const changedSites: (fn: FunctionInfo, other: Project) => readonly Site[] = memoizePair(
  (fn: FunctionInfo, other: Project) => {
    const counts = new Map(
      [...groupBy(namesakes(other, fn).flatMap(statementsOf), ({ key }) => key)].map(([key, group]) => [
        key,
        group.length,
      ]),
    );
    const own = [...groupBy(statementsOf(fn), ({ key }) => key)];
    const changed = new Set<Expression>();
    const add = (expression: Expression): void => {
      changed.add(expression);
      operandsOf(expression).forEach(add);
    };
    for (const [key, group] of own)
      if (counts.get(key) !== group.length) for (const { site } of group) add(site.expression);
    return flowOf(fn).sites.filter(({ expression }) => changed.has(expression));
  },
);

function statementsOf(fn: FunctionInfo): { site: Site; key: string }[] {
  const printed = new Map<Condition, string>();
  return flowOf(fn)
    .sites.filter(({ parent }) => parent === undefined)
    .map((site) => {
      const conditions = site.conditions.map((condition) =>
        cached(printed, condition, () => digest(printConditions([condition]))),
      );
      const { expression, loop, lambda } = site;
      const setting = [loop !== undefined, lambda !== undefined, ...conditions];
      return { site, key: [print(expression), ...localTypesIn(expression), ...setting].join("\0") };
    });
}

/** The same statement does something else once a local or parameter that it uses has another type. */
function localTypesIn(expression: Expression): string[] {
  if (expression.kind === "name") return expression.variable ? [expression.variable.type.text] : [];
  return operandsOf(expression).flatMap(localTypesIn);
}

/** The names that the sites spell. */
export function namesAt(sites: readonly Site[]): Set<string> {
  return new Set(
    sites.flatMap(({ expression }) => [
      ...("name" in expression ? [expression.name] : []),
      ...("scope" in expression ? [expression.scope] : []),
      ...(expression.kind === "call" ? expression.typeArguments.map(({ name }) => name) : []),
      ...(expression.kind === "cast" ? [expression.type.name] : []),
      ...(expression.kind === "declaration" ? [expression.variable.type.name] : []),
    ]),
  );
}
