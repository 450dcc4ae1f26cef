import { print } from "../../src/facts/cpp/expressions.ts";
import {
  ancestryOf,
  type FunctionInfo,
  isPushBasedIn,
  isThroughReference,
  type Project,
  type ProjectFile,
  type ReplicatedWrite,
  registrationOf,
  replicatedWritesOf,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { FAST_ARRAY_BASES, PUSH_HEADER } from "../../src/unreal/state.ts";
import { isMarked } from "../shared/writes/marks.ts";
import { marksProperty } from "./push-marks.ts";

/** A function's writes of push-based properties that no dirty mark goes with. A fast array marks its own property. */
export function unmarkedPushWritesOf(fn: FunctionInfo): ReplicatedWrite[] {
  if (!usesPushModel(fn.project)) return [];
  return replicatedWritesOf(fn).filter(
    ({ property, site, storage }) =>
      isPushBasedIn((!storage.object && fn.owner) || property.owner, property) &&
      !ancestryOf(fn, property.type).some((base) => FAST_ARRAY_BASES.includes(base)) &&
      !isMarked(site, (call) => marksProperty(call, property)),
  );
}

const usesPushModel = memoize((project: Project) => project.filesMentioning("FDoRepLifetimeParams").length > 0);

/** The statement that marks the write's property. */
export function pushMarkFor(write: ReplicatedWrite): string {
  const { property, storage } = write;
  const pointer = storage.object ? `${isThroughReference(write) ? "&" : ""}${print(storage.object)}` : "this";
  return `MARK_PROPERTY_DIRTY_FROM_NAME(${property.owner.name}, ${property.name}, ${pointer});`;
}

export function hasPushMacros({ cpp }: ProjectFile): boolean {
  return (
    cpp.code.includes("MARK_PROPERTY_DIRTY") || cpp.directives.some(({ argument }) => argument.includes(PUSH_HEADER))
  );
}

/** Whether that statement is sure to compile there: the file has the macro, and the property is no C array. */
export function canInsertPushMark({ site, storage, property }: ReplicatedWrite): boolean {
  const hasMacro = hasPushMacros(site.fn.file);
  const isStaticArray = registrationOf(property)?.site.expression.name.endsWith("STATIC_ARRAY");
  const { start, end } = property.declaration;
  return hasMacro && !storage.object && !isStaticArray && !property.owner.file.cpp.code.slice(start, end).includes("[");
}
