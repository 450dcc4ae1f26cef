import { print, someWithin, throughLocals } from "../../facts/cpp/expressions.ts";
import type { Expression } from "../../facts/cpp/syntax.ts";
import { CREATING_CALL, OPPOSITE_VERBS, TASK_CLASS } from "../../unreal/pairs.ts";
import { calleesOf } from "../calls/calls.ts";
import { testsIn } from "../flow/conditions.ts";
import { flowOf, type Site } from "../flow/sites.ts";
import { writesOf } from "../flow/writes.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";
import { propertyOf } from "../symbols/types.ts";

/**
 * Whose an object is, as one function sees it. `own` goes when this object goes, and `fresh` was made by this very
 * call. `given` comes from the caller, and `foreign` from elsewhere. `unknown` is a member that no code sets.
 */
export type Ownership = "own" | "fresh" | "given" | "foreign" | "unknown";

const OWN_PART = /^Get(?:Mesh|CapsuleComponent|CharacterMovement|RootComponent|AnimInstance|MovementComponent)$/;
/** These outlive whoever asks for them. */
const LONGER_LIVED = /^Get(?:PlayerState|Controller|World|GameState|GameInstance)$/;

export function ownershipOf(fn: FunctionInfo, written: Expression | undefined, followsGetters = true): Ownership {
  const value = written && throughLocals(written);
  const of = (inner: Expression | undefined): Ownership => ownershipOf(fn, inner, followsGetters);
  switch (value?.kind) {
    case undefined:
    case "this":
      return "own";
    case "cast":
    case "unary":
      return of(value.operand);
    case "member":
    case "index":
      return of(value.object);
    case "composite":
      return "fresh";
    case "name":
      if (!value.variable) return value.scope === "" ? ownershipOfMember(fn, propertyOf(fn, value)) : "foreign";
      if (value.variable.elementOf) return of(value.variable.elementOf);
      if (value.variable.parameterIndex !== undefined || value.variable.type.isPointer) return "given";
      return "fresh";
    case "call": {
      if (CREATING_CALL.test(value.name) || TASK_CLASS.test(value.scope)) return "fresh";
      if (OWN_PART.test(value.name) || /ComponentByClass$/.test(value.name)) return of(value.receiver);
      if (value.name === "GetOwner" && !value.receiver && fn.ancestry.includes("UActorComponent")) return "own";
      const from = value.receiver ?? (value.scope === "" ? undefined : value.arguments[0]);
      if (from && from.kind !== "this") {
        const holder = of(from);
        return holder === "own" && LONGER_LIVED.test(value.name) ? "foreign" : holder;
      }
      const getter = followsGetters && value.scope === "" ? calleesOf(fn, value)[0] : undefined;
      const returned = getter && flowOf(getter).exits.findLast((exit) => exit.value?.kind !== "literal")?.value;
      return getter && returned ? ownershipOf(getter, returned, false) : "foreign";
    }
    default:
      return "foreign";
  }
}

function ownershipOfMember(fn: FunctionInfo, property: Property | undefined): Ownership {
  if (!property) return "unknown";
  if (!property.type.isPointer || property.hasSpecifier("Instanced")) return "own";
  if (/BindWidget/.test(property.declaration.annotation?.specifiers.get("meta") ?? "")) return "own";
  const values = (fn.owner?.lineage ?? [])
    .flatMap(({ functions }) => functions.filter(({ words }) => words.has(property.name)))
    .flatMap(writesOf)
    .filter(({ storage, operation }) => operation === "=" && storage.fields.at(-1)?.property === property)
    .flatMap((write) => write.values.map(throughLocals).filter(({ kind }) => kind !== "literal"));
  if (values.length === 0) return "unknown";
  const isMade = (value: Expression): boolean =>
    someWithin(value, (inner) => inner.kind === "call" && CREATING_CALL.test(inner.name));
  return values.some(isMade) ? "own" : "foreign";
}

/** Whether the site is behind a test of a member that the function then sets, so that it runs once. */
export function isLatched({ fn, conditions }: Site): boolean {
  const written = writesOf(fn).flatMap(({ storage, target }) => (storage.variable ? [] : [print(target)]));
  return testsIn(conditions).some(
    ({ expression, holds }) =>
      (!holds || expression.kind === "binary") && someWithin(expression, (inner) => written.includes(print(inner))),
  );
}

/** Whether the second name reads as the undoing of the first, as `Unequip` does of `Equip`. */
export function undoes(name: string, other: string): boolean {
  const bare = (text: string, verb: RegExp): string => text.replace(verb, "").replace(/To|From|On|(?:ed|ped|s)$/g, "");
  return OPPOSITE_VERBS.some(
    ([does, opposite]) =>
      does.test(name) && !opposite.test(name) && opposite.test(other) && bare(name, does) === bare(other, opposite),
  );
}

/** The function of the same class that undoes this one, by their names. */
export function counterpartOf(fn: FunctionInfo): FunctionInfo | undefined {
  return fn.owner?.functions.find((other) => undoes(fn.symbol, other.symbol));
}
