import { FAST_ARRAY_CALLBACKS, type FastArrayEvent } from "../../unreal/effects.ts";
import { FAST_ARRAY_BASES, FAST_ARRAY_ITEM, ITEM_MARK } from "../../unreal/state.ts";
import { flowOf } from "../flow/sites.ts";
import type { ClassInfo } from "../symbols/class-info.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";
import { propertyOf } from "../symbols/types.ts";

export interface FastArray {
  readonly array: ClassInfo;
  readonly item: ClassInfo | undefined;
  /** The member that holds the items. */
  readonly items: Property | undefined;
}

export function fastArrayOf(array: ClassInfo | undefined): FastArray | undefined {
  if (!array?.declaration.isStruct || !array.isA(...FAST_ARRAY_BASES)) return undefined;
  for (const items of array.properties) {
    const element = items.type.name === "TArray" ? items.type.arguments[0] : undefined;
    const item = element && array.project.classNamed(element.name, array.file);
    if (item?.isA(FAST_ARRAY_ITEM)) return { array, item, items };
  }
  return { array, item: undefined, items: array.properties.find(({ type }) => type.name === "TArray") };
}

/** The bodies of one callback, on the array, its item and their bases. */
export function callbacksOf({ array, item }: FastArray, event: FastArrayEvent): FunctionInfo[] {
  return [...array.lineage, ...(item?.lineage ?? [])].flatMap((info) =>
    info.definitionsOf(FAST_ARRAY_CALLBACKS[event]),
  );
}

/** What a function of the array does to its items, by the dirty mark and the writes that it makes. */
export function eventOf({ items }: FastArray, fn: FunctionInfo): FastArrayEvent | undefined {
  const operations = flowOf(fn).calls.flatMap(({ expression: { receiver, name } }) =>
    receiver && items && propertyOf(fn, receiver) === items ? [name] : [],
  );
  if (!fn.words.has(ITEM_MARK))
    return fn.mentionsAny(["RemoveCurrent"]) || operations.some((name) => name.startsWith("Remove"))
      ? "remove"
      : undefined;
  return operations.some((name) => /^(?:Add|Emplace|Insert)/.test(name)) ? "add" : "change";
}
