import { print } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  type ClassInfo,
  changesWhatIsSent,
  classesHeldBy,
  type FunctionInfo,
  isConstruction,
  isNewObject,
  isSentField,
  namesWithGetters,
  type Project,
  type Property,
  replicatedWritesOf,
  storageOf,
  type Write,
  writesOf,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import {
  ADDING_METHOD,
  ARRAY_MARK,
  FAST_ARRAY_BASES,
  FAST_ARRAY_ITEM,
  ITEM_MARK,
  REMOVING_METHOD,
} from "../../src/unreal/state.ts";
import { isMarked } from "../shared/writes/marks.ts";

export interface ItemChange extends Write {
  readonly kind: "add" | "edit" | "remove";
  /** The fast array's `TArray` of items. */
  readonly items: Property;
}

function isFastArray(info: ClassInfo): boolean {
  return info.isA(...FAST_ARRAY_BASES);
}

/** A function that changes a fast array has one of these words. Nothing is parsed. */
export const fastArrayWords: (project: Project) => readonly string[] = memoize((project: Project) => {
  const arrays = FAST_ARRAY_BASES.flatMap((base) => project.filesMentioning(base))
    .flatMap((file) => file.classes.filter(isFastArray))
    .flatMap((info) => [info, ...info.descendants]);
  const names = arrays.flatMap(({ file: { cpp }, declaration }) =>
    [...cpp.text.slice(declaration.start, declaration.end).matchAll(/\bTArray\s*<[^;]*>\s*([^\s;={]+)\s*[;={]/g)].map(
      ([, name = ""]) => name,
    ),
  );
  return namesWithGetters(project, new Set(names));
});

function isItemArray(property: Property): boolean {
  return isFastArray(property.owner) && isSentField(property) && holdsItems(property);
}

function holdsItems({ type, project, owner }: Property): boolean {
  const item = type.name === "TArray" ? type.arguments[0] : undefined;
  return (
    item !== undefined && (project.classNamed(item.name, owner.file)?.isA(FAST_ARRAY_ITEM) ?? /^F[A-Z]/.test(item.name))
  );
}

/** A function's changes to fast arrays that no fitting dirty mark goes with. */
export function unmarkedItemChangesOf(fn: FunctionInfo): ItemChange[] {
  const words = fastArrayWords(fn.project);
  if (isConstruction(fn) || words.length === 0 || !(fn.mentionsAny(words) || replicatedWritesOf(fn).length > 0))
    return [];
  const changes = writesOf(fn).flatMap((write) => changeOf(write) ?? forwardedChangeOf(write) ?? []);
  return changes.filter(({ kind, site, items }) => {
    // Either mark gets a new or a removed item sent; only its own gets an edited one sent.
    const isNew = changes.some(
      (other) => other.kind === "add" && other.items === items && other.site.order < site.order,
    );
    const needsOwnMark = kind === "edit" && !isNew;
    return !isMarked(site, ({ expression: { name, arguments: values } }) =>
      needsOwnMark ? name === ITEM_MARK && !isCopy(values[0]) : name === ITEM_MARK || name === ARRAY_MARK,
    );
  });
}

/** A copy of an item has an id of its own, so marking it leaves the item as it was. */
function isCopy(item: Expression | undefined): boolean {
  const type = item?.kind === "name" ? item.variable?.type : undefined;
  return type !== undefined && !type.isReference && !type.isPointer;
}

/** An array's method, called on the fast array itself: a project's macro has added it, and passes it on to the items. */
function forwardedChangeOf(write: Write): ItemChange | undefined {
  const { storage, operation, method } = write;
  const holder =
    method || storage.variable || isNewObject(storage.object) ? undefined : storage.fields.at(-1)?.property;
  const array = holder?.type.arguments.length === 0 ? classesHeldBy(holder).find(isFastArray) : undefined;
  const items = array?.declarerOf(operation) ? undefined : array?.properties.find(isItemArray);
  return items && (REMOVING_METHOD.test(operation) || ADDING_METHOD.test(operation))
    ? { ...write, items, kind: ADDING_METHOD.test(operation) ? "add" : "remove" }
    : undefined;
}

function changeOf(write: Write): ItemChange | undefined {
  const { storage, operation, method } = write;
  const index = storage.fields.findIndex(({ property }) => property && isItemArray(property));
  const items = storage.fields[index]?.property;
  if (!items || storage.variable || isNewObject(storage.object)) return undefined;
  if (!changesWhatIsSent(write, items)) return undefined;
  if (method || index < storage.fields.length - 1) return { ...write, items, kind: "edit" };
  if (REMOVING_METHOD.test(operation)) return { ...write, items, kind: "remove" };
  if (ADDING_METHOD.test(operation)) return { ...write, items, kind: "add" };
  // Assigning an item resets its id, and so makes it a new one.
  return operation === "=" ? { ...write, items, kind: "add" } : undefined;
}

/** The statement that marks the change, where the code spells both the array's holder and the item. */
export function itemMarkFor(change: ItemChange): string | undefined {
  const { kind, site, target, operation, items, storage } = change;
  if (storage.object) return undefined;
  const position = storage.fields.findIndex(({ property }) => property === items);
  const outer = position < 0 ? storage.fields : storage.fields.slice(0, position);
  const isSpellable = outer.every(({ property }) => property?.owner === site.fn.owner && !property?.type.isPointer);
  if (!isSpellable || outer.some(({ property }) => property?.type.arguments.length)) return undefined;
  const holder = outer.map(({ name }) => `${name}.`).join("");
  if (kind === "remove") return `${holder}${ARRAY_MARK}();`;
  if (kind === "add") {
    const addsOneAtEnd =
      position >= 0 && /^(?:Add|Emplace|Push|\w+_GetRef)$/.test(operation) && !operation.startsWith("Insert");
    return addsOneAtEnd ? `${holder}${ITEM_MARK}(${print(target)}.Last());` : `${holder}${ARRAY_MARK}();`;
  }
  const item = itemIn(change, target);
  return item && `${holder}${ITEM_MARK}(${item});`;
}

/** The part of `Slot.Count`, `Found->Count` or `Items[Index].Count` that is the item. */
function itemIn(change: ItemChange, expression: Expression, isPointer = false): string | undefined {
  if (storageOf(change.site.fn, expression)?.fields.at(-1)?.property !== change.items)
    return expression.kind === "member" ? itemIn(change, expression.object, expression.isArrow) : undefined;
  const isPlain = expression.kind === "name" || (expression.kind === "index" && expression.index.kind === "name");
  return isPlain ? `${isPointer ? "*" : ""}${print(expression)}` : undefined;
}
