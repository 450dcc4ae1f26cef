import type { Expression } from "../../facts/cpp/syntax.ts";
import { groupBy } from "../../support/collections.ts";
import type { Place } from "../../support/place.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { elementOf, fieldOf, type Input, isLeftBehind, isPartOf, isReference, mayHaveField } from "./inputs.ts";

/**
 * `known` means that the server recognised the value: it found it, matched it, or tied it to the sender.
 * `floor` is a lower bound that comes from the server's data, and is not a mere test of sign.
 * `present` means only that the map in `array` has it as a key, as it does once the key is added.
 */
export type CheckKind = "lower" | "upper" | "floor" | "known" | "not-null" | "length" | "type" | "present";

export const EVERY_CHECK: readonly CheckKind[] = ["lower", "upper", "known", "not-null", "length", "type", "present"];

/** Something that the code has established about an input. */
export interface Check extends Place {
  readonly input: Input;
  readonly kind: CheckKind;
  readonly test: Expression;
  /** Other inputs that the limit is computed from. It is worth no more than their own checks. */
  readonly restsOn: readonly Input[];
  /**
   * `total` limits a sum that the input is only part of, `sometimes` holds on only some paths, and `loose`
   * lets a position be almost anywhere. `one-past` lets an index equal the count of the array in `countOf`.
   */
  readonly weakness?: "total" | "sometimes" | "loose" | "one-past";
  readonly countOf?: string;
  /** It changes the value, where a test only picks a path. */
  readonly isClamp?: boolean;
  /** The member array that it is a valid index of. */
  readonly array?: string;
}

/** How a value relates to the input that it came from. */
export type Form =
  /** The input, or arithmetic on it. */
  | "value"
  /** Its absolute size, or its distance from something. */
  | "magnitude"
  | "length"
  /** The server's own data, read from an object that the client chose. */
  | "property"
  /** How far such an object is from something. */
  | "distance"
  /** What a look-up by the input gave, which is null for an unknown key. */
  | "found"
  /** One of the server's own values, picked by a test of the input. */
  | "steered"
  /** What a trace along the input hit. */
  | "traced"
  /** The struct type of target data. */
  | "type";

/** One step on a value's way: into a function, into a member, or out of that member again in another function. */
export type Hop = Place & { readonly fn: FunctionInfo } & (
    | { readonly kind: "call"; readonly call: Expression; readonly callee: FunctionInfo }
    | { readonly kind: "store" | "load"; readonly member: string }
  );

/** One input's share in a value. */
export interface Taint {
  readonly input: Input;
  readonly form: Form;
  /** The field of the value that holds it, outermost first; empty for the value as a whole. */
  readonly within: readonly string[];
  /** The value falls as the input grows. */
  readonly isNegated: boolean;
  /** It went into a struct in a way that was not followed, so it may not be in the field that was read. */
  readonly isUncertain?: boolean;
  /** The value is a new object that was made from the input, such as an instance of its class. */
  readonly isInstance?: boolean;
  /** A struct's method added it to what one of its fields held. */
  readonly isSummed?: boolean;
  /** Checks that hold for this copy, such as a clamp. */
  readonly checks: readonly Check[];
  /** The calls and members that it came through. */
  readonly trail: readonly Hop[];
}

/** The checks that an outcome implies, or `undefined` when it cannot happen. */
export type Implied = readonly Check[] | undefined;

export interface Value {
  readonly taints: readonly Taint[];
  readonly whenTrue: Implied;
  readonly whenFalse: Implied;
  /** The constant of an enum that it is known to be. */
  readonly enumerator?: string;
  /** It has a minus before it, which turns round whatever it multiplies. */
  readonly isNegative?: boolean;
}

export const UNTAINTED: Value = { taints: [], whenTrue: [], whenFalse: [] };
export const TRUE: Value = { taints: [], whenTrue: [], whenFalse: undefined };
export const FALSE: Value = { taints: [], whenTrue: undefined, whenFalse: [] };

export function taintOf(input: Input): Taint {
  return { input, form: "value", within: [], isNegated: false, checks: [], trail: [] };
}

export function carrying(taints: readonly Taint[]): Value {
  return taints.length === 0 ? UNTAINTED : { ...UNTAINTED, taints: merged(taints) };
}

export function negated(value: Value): Value {
  return { ...value, whenTrue: value.whenFalse, whenFalse: value.whenTrue };
}

/** The client decides the value itself, and does not merely pick among the server's. */
export function isDirect({ form }: Taint): boolean {
  return form === "value" || form === "magnitude";
}

/** It is an object that the client named, or something reached through one. */
export function isChosenObject({ form, input, within }: Taint): boolean {
  return within.length === 0 && (form === "property" || (form === "value" && isReference(input)));
}

export function withChecks(taint: Taint, checks: readonly Check[]): Taint {
  const related = checks.filter(({ input }) => isPartOf(taint.input, input) || isPartOf(input, taint.input));
  const all = extended(taint.checks, related);
  return all === taint.checks ? taint : { ...taint, checks: all };
}

export function readField(taints: readonly Taint[], field: string): Taint[] {
  return taints.flatMap((taint): Taint[] => {
    const [first, ...rest] = taint.within;
    if (first !== undefined) return first === field ? [{ ...taint, within: rest }] : [];
    if (taint.form === "found") return [];
    // What a map or a pair holds is its value, unless it went in as the key.
    if (taint.input.kind === "number" && (field === "Key" || field === "Value"))
      return field === "Value" ? [taint] : [];
    if (taint.form !== "value") return [taint];
    if (isReference(taint.input)) return [{ ...taint, form: "property" }];
    if (isLeftBehind(taint.input, field)) return [];
    return [
      mayHaveField(taint.input, field)
        ? { ...taint, input: fieldOf(taint.input, field) }
        : { ...taint, isUncertain: true },
    ];
  });
}

export function readElement(taints: readonly Taint[]): Taint[] {
  return taints.map((taint) => (taint.form === "value" ? { ...taint, input: elementOf(taint.input) } : taint));
}

/** The shares that went into a map or a pair as its key. */
export function asKey(taints: readonly Taint[]): Taint[] {
  return taints.map((taint) => ({ ...taint, within: ["Key", ...taint.within].slice(0, 4) }));
}

/** What looking something up in a container gives: an element, and never a key. */
export function readEntry(taints: readonly Taint[]): Taint[] {
  return readElement(taints.filter(({ within }) => within[0] !== "Key"));
}

export function both(left: Implied, right: Implied): Implied {
  if (!left || !right) return undefined;
  return extended(left, right);
}

/** Leaves out what is already known, so that a long walk does not pile up copies. */
function extended(known: readonly Check[], more: readonly Check[]): readonly Check[] {
  if (more.length === 0 || known === more) return known;
  const result = [...known];
  for (const check of more) if (!isImplied(check, result)) result.push(check);
  return result.length === known.length ? known : result;
}

function isImplied(check: Check, known: readonly Check[]): boolean {
  return known.some(
    (other) =>
      other === check ||
      (other.kind === check.kind &&
        other.restsOn.length <= check.restsOn.length &&
        (!other.array || other.array === check.array) &&
        (!other.weakness || other.weakness === check.weakness) &&
        isPartOf(check.input, other.input)),
  );
}

export function sometimes(checks: readonly Check[]): Check[] {
  return checks.map((check) => ({ ...check, weakness: "sometimes" }));
}

/** What holds whichever of the two happened. */
export function either(left: Implied, right: Implied): Implied {
  if (!left || !right || left === right) return left ?? right;
  const shared = left.filter((check, index) => right[index] === check || isImplied(check, right));
  if (shared.length === left.length) return left;
  return extended(
    shared,
    right.filter((check, index) => left[index] !== check && isImplied(check, left)),
  );
}

/** A value, with the checks that held on the path that produced it. */
export interface Alternative {
  readonly value: Value;
  readonly checks: readonly Check[];
}

/** The value where paths meet. Each share keeps the checks of its own path. */
export function oneOf(alternatives: readonly Alternative[]): Value {
  const implied = (outcome: "whenTrue" | "whenFalse"): Implied =>
    alternatives.map(({ value, checks }) => both(checks, value[outcome])).reduce(either, undefined);
  const shares = alternatives.flatMap(({ value, checks }) => value.taints.map((taint) => withChecks(taint, checks)));
  return {
    taints: merged(shares).map((taint) => withChecks(taint, sometimes(clampsOf(taint, shares)))),
    whenTrue: implied("whenTrue"),
    whenFalse: implied("whenFalse"),
  };
}

function clampsOf({ input, form }: Taint, shares: readonly Taint[]): Check[] {
  return shares
    .filter((share) => share.input.key === input.key && share.form === form)
    .flatMap(({ checks }) =>
      checks.filter(({ isClamp, weakness }) => isClamp && weakness !== "total" && weakness !== "loose"),
    );
}

/** As `oneOf`, for the answers of a predicate: a test that only some of its ways to say yes make still counts for a little. */
export function oneAnswerOf(alternatives: readonly Alternative[]): Value {
  const value = oneOf(alternatives);
  const accepting = alternatives
    .map(({ checks, value }) => both(checks, value.whenTrue))
    .filter((checks) => checks !== undefined);
  if (!value.whenFalse || accepting.length < 2) return value;
  // A limit that is met from both sides on different paths is a branch, and no test at all.
  const isSkipped = ({ input, test }: Check): boolean =>
    accepting.some((checks) => checks.every((other) => other.input.key !== input.key && other.test !== test));
  return { ...value, whenTrue: both(value.whenTrue, sometimes(accepting.flat().filter(isSkipped))) };
}

function merged(taints: readonly Taint[]): readonly Taint[] {
  if (taints.length < 2) return taints;
  const groups = groupBy(
    taints,
    ({ input, form, within, isNegated, isUncertain }) =>
      `${input.key} ${form} ${isNegated} ${isUncertain} ${within.join()}`,
  );
  return [...groups.values()].map((group) =>
    group.length === 1
      ? group[0]
      : { ...group[0], checks: group.map(({ checks }): Implied => checks).reduce(either) ?? [] },
  );
}
