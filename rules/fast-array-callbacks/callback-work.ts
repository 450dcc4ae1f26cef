import { someWithin } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  callbacksOf,
  effectsOf,
  type FastArray,
  type FunctionInfo,
  type Property,
  propertyOf,
  type TracedEffect,
  testsIn,
  undoes,
  writesOf,
} from "../../src/model/index.ts";
import { FAST_ARRAY_CALLBACKS, type FastArrayEvent } from "../../src/unreal/effects.ts";
import { ITEM_MARK } from "../../src/unreal/state.ts";

/** `unseen` is declared with a body that is not in the repository; `empty` does nothing but log. */
export function stateOf(fast: FastArray, event: FastArrayEvent): "missing" | "unseen" | "empty" | "working" {
  const bodies = callbacksOf(fast, event);
  if (bodies.some((fn) => effectsOf(fn).length > 0 || fn.body.unreadable.length > 0)) return "working";
  if (bodies.length > 0) return "empty";
  const name = FAST_ARRAY_CALLBACKS[event];
  return fast.array.declarerOf(name) || fast.item?.declarerOf(name) ? "unseen" : "missing";
}

function effectsOn(fast: FastArray, event: FastArrayEvent): TracedEffect[] {
  return callbacksOf(fast, event).flatMap(effectsOf);
}

/** What a callback leaves behind for an item, outside the item itself, which goes when it is removed. */
export function keptBy(fast: FastArray, event: FastArrayEvent): TracedEffect | undefined {
  return effectsOn(fast, event).find((effect) => {
    if (effect.kind === "write")
      return (
        (!isInItem(fast, effect) || effect.write.values.some(isSpawn)) &&
        (effect.chain.length < 2 || effect.write.operation !== "=")
      );
    if (effect.kind === "helper") return effect.chain.length === 0 && hasOpposite(effect.callees[0]);
    if (effect.kind === "opaque") return effect.chain.length === 0 && /Equip|Register|^Add|^Spawn/.test(effect.name);
    return effect.kind === "addition" || (effect.kind === "lasting" && effect.chain.length < 2);
  });
}

/** An actor stays in the world after the item that points at it has gone. */
function isSpawn(value: Expression): boolean {
  return someWithin(value, (inner) => inner.kind === "call" && inner.name.startsWith("SpawnActor"));
}

function hasOpposite(fn: FunctionInfo | undefined): boolean {
  return fn?.owner?.methods.some(({ name }) => undoes(fn.symbol, name)) ?? false;
}

function isInItem({ item, items }: FastArray, effect: TracedEffect & { kind: "write" }): boolean {
  return effect.write.storage.fields.some(
    ({ property }) => property && (property === items || property.owner === item),
  );
}

/** A copy that the add callback makes of a field which the server goes on to edit. */
export function copiedField(fast: FastArray): { readonly copy: TracedEffect; readonly field: Property } | undefined {
  for (const copy of effectsOn(fast, "add")) {
    if (copy.kind !== "write" || isInItem(fast, copy)) continue;
    const { operation, values } = copy.write;
    // The first argument of a map's `Add` is the key, which names the item and does not change.
    const isKeyed = operation !== "=" && values.length > 1;
    const [field] = values.slice(isKeyed ? 1 : 0).flatMap((value) => fieldsIn(fast, copy.site.fn, value));
    if (field && (isKeyed || operation.endsWith("=") || isEdited(fast, field))) return { copy, field };
  }
  return undefined;
}

function isEdited({ array }: FastArray, field: Property): boolean {
  return array.functions
    .filter(({ words }) => words.has(ITEM_MARK) && words.has(field.name))
    .flatMap(writesOf)
    .some(({ storage, operation }) => operation !== "=" && storage.fields.at(-1)?.property === field);
}

/** Work that the add callback skips while an object reference of the item has not arrived. */
export function awaitedField(
  fast: FastArray,
): { readonly skipped: TracedEffect; readonly field: Property } | undefined {
  for (const skipped of effectsOn(fast, "add")) {
    const { fn, conditions } = skipped.entry;
    const tested = testsIn(conditions).flatMap(({ expression, holds }) =>
      holds ? fieldsIn(fast, fn, expression) : [],
    );
    const field = tested.find((candidate) => candidate.type.isPointer && !isAsset(candidate));
    if (field) return { skipped, field };
  }
  return undefined;
}

/** An asset is loaded by its path, and so is there at once. */
function isAsset({ type, project, owner }: Property): boolean {
  return (
    /Definition$|Asset$|Data$|Mesh$/.test(type.name) || !!project.classNamed(type.name, owner.file)?.isA("UDataAsset")
  );
}

/** The replicated fields of the item that an expression reads, through locals. */
function fieldsIn(fast: FastArray, fn: FunctionInfo, expression: Expression): Property[] {
  const fields: Property[] = [];
  someWithin(expression, (inner) => {
    const property = propertyOf(fn, inner);
    if (property && property.owner === fast.item && !property.hasSpecifier("NotReplicated")) fields.push(property);
    const value = inner.kind === "name" ? inner.variable?.initialValue : undefined;
    if (value) fields.push(...fieldsIn(fast, fn, value));
    return false;
  });
  return fields;
}
