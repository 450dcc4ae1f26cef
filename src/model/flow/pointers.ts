import { print, someWithin, throughLocals } from "../../facts/cpp/expressions.ts";
import type { Expression } from "../../facts/cpp/syntax.ts";
import { memoize } from "../../support/memoize.ts";
import { UNWRAPPER } from "../../unreal/members.ts";
import { type Condition, testsIn } from "./conditions.ts";
import { flowOf, type Site, siteOf } from "./sites.ts";

/** The expressions of a function that hold the value of `source`: itself, casts of it, and what it is stored in. */
export const holdersOf: (source: Site) => readonly Site[] = memoize((source: Site) => {
  const holders = new Set([source]);
  for (const holder of holders) for (const next of passedOn(holder)) holders.add(next);
  return [...holders].sort((left, right) => left.order - right.order);
});

function passedOn({ fn, expression, parent }: Site): Site[] {
  const outer = siteOf(fn, parent);
  if (!parent || !outer) return [];
  switch (parent.kind) {
    case "cast":
      return [outer];
    case "composite":
      return parent.parts.length === 1 ? [outer] : [];
    case "ternary":
      return parent.condition === expression ? [] : [outer];
    case "call":
      return parent.receiver === expression && !parent.isArrow && UNWRAPPER.test(parent.name) ? [outer] : [];
    case "declaration":
      return readsAfter(outer, (read) => read.kind === "name" && read.variable === parent.variable);
    case "assignment": {
      const target = print(parent.target);
      const isTarget = (read: Expression): boolean => read.kind === parent.target.kind && print(read) === target;
      return parent.value === expression ? readsAfter(outer, isTarget) : [];
    }
    default:
      return [];
  }
}

/** Up to the next assignment. */
function readsAfter({ fn, order }: Site, isSame: (read: Expression) => boolean): Site[] {
  const later = flowOf(fn).sites.filter((site) => site.order > order && isSame(site.expression));
  const overwritten = later.findIndex(({ parent, expression }) => {
    return parent?.kind === "assignment" && parent.target === expression;
  });
  return overwritten < 0 ? later : later.slice(0, overwritten);
}

/** The names of the members and methods that are reached through the pointer. */
export function membersUsedOf(source: Site): string[] {
  return holdersOf(source).flatMap((holder) =>
    isDereferenced(holder) && holder.parent && "name" in holder.parent ? [holder.parent.name] : [],
  );
}

/** The names of the functions that the pointer is handed to. */
export function callsGiven(source: Site): string[] {
  return holdersOf(source).flatMap(({ parent, expression }) =>
    parent?.kind === "call" && parent.arguments.includes(expression) ? [parent.name] : [],
  );
}

/**
 * Where a null from `source` would crash. An assertion of the pointer only moves the crash, so the sites come without
 * it among their conditions.
 */
export function uncheckedUsesOf(source: Site): Site[] {
  const holders = holdersOf(source);
  const spellings = new Set(holders.map(({ expression }) => print(expression)));
  const isPointer = (expression: Expression): boolean =>
    spellings.has(print(expression)) || spellings.has(print(throughLocals(expression)));
  const assertsPointer = (condition: Condition): boolean =>
    condition.kind === "test" && condition.isAssertion && isPointer(withoutValidityTest(condition.expression));
  return holders
    .filter(isDereferenced)
    .map((site) => ({ ...site, conditions: site.conditions.filter((condition) => !assertsPointer(condition)) }))
    .filter(({ conditions }) => !testsIn(conditions).some(({ expression }) => someWithin(expression, isPointer)));
}

export function isDereferenced({ fn, expression, parent }: Site): boolean {
  if (parent?.kind === "member") return parent.isArrow;
  if (parent?.kind === "call") return parent.isArrow && parent.receiver === expression;
  if (parent?.kind !== "cast") return parent?.kind === "unary" && parent.operator === "*";
  return parent.style === "CastChecked" && !fn.file.wordsIn(parent).has("NullAllowed");
}

/** `P` for `IsValid(P)` and `P.IsValid()`. */
export function withoutValidityTest(tested: Expression): Expression {
  return tested.kind === "call" && tested.name === "IsValid"
    ? (tested.receiver ?? tested.arguments[0] ?? tested)
    : tested;
}

/** Where a pointer came from, seen through casts and locals. */
export function originOf(pointer: Expression): Expression {
  const value = throughLocals(pointer);
  if (value.kind === "composite" && value.parts.length === 1 && value.parts[0]) return originOf(value.parts[0]);
  return value.kind === "cast" ? originOf(value.operand) : value;
}

/** Whether the pointer is dereferenced or assigned to something; a pointer that is only tested or passed on is neither. */
export function isUsedOrKept(source: Site): boolean {
  return uncheckedUsesOf(source).length > 0 || holdersOf(source).some(({ parent }) => parent?.kind === "assignment");
}
