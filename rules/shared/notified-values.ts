import { print } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import { guarantees, type Property, type TracedEffect, type Write } from "../../src/model/index.ts";

/** The notify does this only for other values than the constant that is written. */
export function isForOtherValues(
  { entry }: TracedEffect,
  { operation, values: [value], target }: Write,
  property: Property,
): boolean {
  const isProperty = (inner: Expression): boolean => "name" in inner && inner.name === property.name;
  if (operation !== "=" || !value || !isProperty(target)) return false;
  const isEnumerator = (inner: Expression): boolean => inner.kind === "name" && inner.scope !== "";
  return guarantees(entry.conditions, ({ expression: test, holds }) => {
    if (value.kind === "literal" && isProperty(test)) return holds === /^(?:false|nullptr|NULL|0)$/.test(value.value);
    if (test.kind !== "binary" || !/^[=!]=$/.test(test.operator) || !isProperty(test.left)) return false;
    if (!isEnumerator(test.right) || !isEnumerator(value)) return false;
    return (print(test.right) === print(value)) !== (holds === (test.operator === "=="));
  });
}
