import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Frame } from "./frame.ts";
import { asKey, carrying, type Value } from "./values.ts";

/** `Field(Argument)` in a list of initialisers, or `Field = Argument;` in the body. */
const PLAIN_COPY = /(\w+)\s*(?:[({]\s*(\w+)\s*[)}]|=\s*(\w+)\s*;)/g;

/** One of the repository's structs, with each argument in the field that its constructor copies it to. */
export function construct({ fn }: Frame, typeName: string, values: readonly Value[]): Value | undefined {
  const [key, value] = values;
  if (typeName === "TPair" && key && value) return carrying([...asKey(key.taints), ...value.taints]);
  if (!/^F[A-Z]/.test(typeName) || values.every(({ taints }) => taints.length === 0)) return undefined;
  // A lone argument may be a struct of the same type, which the compiler's own constructor copies.
  const info = values.length > 1 ? fn.project.classNamed(typeName, fn.file) : undefined;
  const constructors = info?.declaration.isStruct ? info.constructors : [];
  const [only, rival] = constructors.filter(({ definition }) => definition.parameters.length === values.length);
  if (!only || rival) return undefined;
  return carrying(
    values.flatMap(({ taints }, index) => {
      const field = fieldTaking(only, only.definition.parameters[index]?.name ?? "");
      return field ? taints.map((taint) => ({ ...taint, within: [field, ...taint.within].slice(0, 4) })) : taints;
    }),
  );
}

/** The field that a parameter is copied to, when nothing else is done with it. */
function fieldTaking({ file, definition, owner }: FunctionInfo, parameter: string): string | undefined {
  const text = file.cpp.code.slice(definition.start, definition.end);
  const [, field] =
    [...text.matchAll(PLAIN_COPY)].find(([, , listed, assigned]) => (listed ?? assigned) === parameter) ?? [];
  const mentions = text.split(/\W+/).filter((word) => word === parameter).length;
  return field && owner?.findProperty(field) && mentions === (field === parameter ? 3 : 2) ? field : undefined;
}
