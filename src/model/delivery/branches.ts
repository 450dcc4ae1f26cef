import type { Expression } from "../../facts/cpp/syntax.ts";
import { contains } from "../../facts/cpp/text.ts";
import { groupBy } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import { type Condition, type Test, testsIn } from "../flow/conditions.ts";
import { flowOf, type Site } from "../flow/sites.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";

/** Whether any branch of the function tests the expression, or a part of it. */
export function isTested({ fn, expression }: Site): boolean {
  return testsOf(fn).some((test) => isPartOf(expression, test));
}

/** Whether the conditions hold only as a test of the expression comes out. */
export function dependOn(conditions: readonly Condition[], expression: Expression): boolean {
  return conditions.some((condition) => decidingTestsOf(condition).some((test) => isPartOf(expression, test)));
}

/** The test that a `case` stands for is placed at its label, so a comparison goes by its left side. */
function isPartOf(whole: Expression, { expression: test, isAssertion }: Test): boolean {
  return !isAssertion && contains(whole, test.kind === "binary" ? test.left.start : test.start);
}

const testsOf = memoize((fn: FunctionInfo): readonly Test[] => {
  const { sites, exits } = flowOf(fn);
  const conditions = new Set([...sites, ...exits].flatMap((each) => each.conditions));
  return testsIn([...conditions]);
});

/** Where all the arms of a `switch` meet again, each of its tests has come out both ways and decides nothing. */
const decidingTestsOf = memoize((condition: Condition): readonly Test[] => {
  const tests = testsIn([condition]);
  const outcomes = groupBy(tests, ({ expression }) => expression.start);
  return [...outcomes.values()].every((same) => same.some(({ holds }) => holds !== same[0].holds)) ? [] : tests;
});
