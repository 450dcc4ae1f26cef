import type { Expression } from "../../facts/cpp/syntax.ts";
import type { TypeName } from "../../facts/cpp/type-name.ts";
import { memoizePair } from "../../support/memoize.ts";
import { LINKS, type Link } from "../../unreal/arrival.ts";
import { CLIENTS } from "../../unreal/machines.ts";
import { calleesOf } from "../calls/calls.ts";
import { testsIn } from "../flow/conditions.ts";
import { originOf, withoutValidityTest } from "../flow/pointers.ts";
import { flowOf } from "../flow/sites.ts";
import type { Write } from "../flow/writes.ts";
import { reachAt } from "../reach/reach.ts";
import { writersOf } from "../state/writers.ts";
import type { ClassInfo } from "../symbols/class-info.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";
import { ancestryOf, classOf, propertyOf, typeOf } from "../symbols/types.ts";

/** A pointer that is null for a while after its holder exists. */
export type LateValue =
  | { readonly kind: "link"; readonly link: Link }
  /** It points at an actor, which is sent apart from the pointer. */
  | { readonly kind: "replicated"; readonly property: Property }
  /** It is not replicated, and a client sets it only in these notifies. */
  | { readonly kind: "copied"; readonly property: Property; readonly notifies: readonly FunctionInfo[] };

const LINK_VALUES = LINKS.map((link): LateValue & { kind: "link" } => ({ kind: "link", link }));
const LINK_NAMES = new Set(LINKS.flatMap(({ getters }) => Object.values(getters).flat()));
const MAX_GETTERS = 2;
/** With one of these, something other than C++ may have set the member from the start. */
const PRESET = ["EditAnywhere", "EditDefaultsOnly", "EditInstanceOnly", "Instanced"];

/** The late value that an expression fetches: by the engine's getter, as a member, or through the project's getter. */
export function lateValueOf(
  fn: FunctionInfo,
  expression: Expression,
  gettersLeft = MAX_GETTERS,
): LateValue | undefined {
  if (expression.kind !== "name" && expression.kind !== "member" && expression.kind !== "call") return undefined;
  if ("variable" in expression && expression.variable) return undefined;
  if (expression.kind === "call") {
    const [callee] = expression.arguments.length === 0 ? calleesOf(fn, expression) : [];
    if (!callee) return linkFetchedBy(fn, expression);
    return gettersLeft > 0 && callee.definition.returnType.isPointer ? returnedBy(callee, gettersLeft - 1) : undefined;
  }
  const property = propertyOf(fn, expression);
  return property
    ? lateMember(property, expression.kind === "name" ? fn.owner : classOf(fn, expression.object))
    : linkFetchedBy(fn, expression);
}

/** The late value that a test shows to be there, or not. */
export function lateValueTestedBy(fn: FunctionInfo, tested: Expression): LateValue | undefined {
  const implied = tested.kind === "call" && LINK_VALUES.find(({ link }) => link.tests.includes(tested.name));
  return implied || sourceOf(fn, withoutValidityTest(tested), MAX_GETTERS);
}

export function isActorPointer(fn: FunctionInfo, type: TypeName | undefined): boolean {
  return type?.isPointer === true && ancestryOf(fn, type).includes("AActor");
}

function linkFetchedBy(fn: FunctionInfo, expression: Expression & { name: string }): LateValue | undefined {
  if (!LINK_NAMES.has(expression.name)) return undefined;
  const asked =
    expression.kind === "call" ? expression.receiver : "object" in expression ? expression.object : undefined;
  const bases = ["", ...(asked ? ancestryOf(fn, typeOf(fn, asked)) : fn.ancestry)];
  return LINK_VALUES.find(({ link }) => bases.some((base) => link.getters[base]?.includes(expression.name)));
}

/** Through locals and casts. What is fetched from a late value is as late. */
function sourceOf(fn: FunctionInfo, pointer: Expression, gettersLeft: number): LateValue | undefined {
  const origin = originOf(pointer);
  if (origin.kind === "ternary") return sourceOf(fn, withoutValidityTest(origin.condition), gettersLeft);
  const isUnwrapped = origin.kind === "call" && origin.name === "Get" && origin.receiver;
  return isUnwrapped ? sourceOf(fn, isUnwrapped, gettersLeft) : lateValueOf(fn, origin, gettersLeft);
}

/** A getter gives a late value if that is all that it returns, or if it returns null for want of one. */
function returnedBy(getter: FunctionInfo, gettersLeft: number): LateValue | undefined {
  const { exits } = flowOf(getter);
  const [only] = exits;
  if (exits.length === 1) return only?.value && sourceOf(getter, only.value, gettersLeft);
  const lacking = exits
    .filter(({ value }) => value?.kind === "literal")
    .flatMap(({ conditions }) => testsIn(conditions).filter(({ holds }) => !holds));
  return lacking.flatMap(({ expression }) => sourceOf(getter, withoutValidityTest(expression), gettersLeft) ?? [])[0];
}

/** `holder` is the class of the object, since one subclass may make what another waits for. */
const lateMember = memoizePair((property: Property, holder: ClassInfo | undefined): LateValue | undefined => {
  if (!property.type.isPointer || property.hasSpecifier(...PRESET)) return undefined;
  const hasNotifies = property.owner.isA("AActor") || property.owner.replicatedProperties.length > 0;
  if (!hasNotifies && !property.isReplicated) return undefined;
  const isOfSibling = ({ owner }: FunctionInfo): boolean =>
    owner !== undefined &&
    holder !== undefined &&
    owner.lineage.includes(property.owner) &&
    !owner.lineage.includes(holder) &&
    !holder.lineage.includes(owner);
  const settings = settingsOf(property).filter(({ site }) => !isOfSibling(site.fn));
  const [first] = settings;
  if (!first || settings.some(({ site }) => site.fn.isConstructor)) return undefined;
  if (property.isReplicated) {
    const isOwnActor = settings.every(({ values: [value] }) => value && isOwnActorIn(value));
    return isActorPointer(first.site.fn, property.type) && !isOwnActor ? { kind: "replicated", property } : undefined;
  }
  const routes = settings
    .flatMap(({ site }) => reachAt(site).limitedTo(CLIENTS).routes)
    .filter(({ origin }) => origin.kind !== "unseen");
  const isCopied = routes.length > 0 && routes.every(({ origin }) => origin.kind === "notify");
  return isCopied ? { kind: "copied", property, notifies: routes.map(({ start }) => start) } : undefined;
});

/** The writes that point it at something. */
export function settingsOf(pointer: Property): Write[] {
  return writersOf(pointer).filter(({ operation, values: [value] }) => operation === "=" && value?.kind !== "literal");
}

export function isSameValue(left: LateValue | undefined, right: LateValue): boolean {
  return (
    left === right ||
    (left !== undefined && "property" in left && "property" in right && left.property === right.property)
  );
}

/** An object's own actor exists wherever the object does. */
export function isOwnActorIn(value: Expression): boolean {
  const origin = originOf(value);
  return origin.kind === "this" || (origin.kind === "call" && origin.name === "GetOwner" && !origin.receiver);
}
