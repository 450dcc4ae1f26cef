import { someWithin } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  calleesOf,
  effectsOf,
  type FunctionInfo,
  flowOf,
  type Property,
  propertiesNotifying,
  type Write,
} from "../../src/model/index.ts";
import { unique } from "../../src/support/collections.ts";

/** The notify is shared, and reads another of its properties but not this one. */
export function isForSibling(property: Property, notify: FunctionInfo): boolean {
  const siblings = propertiesNotifying(notify).filter((other) => other !== property);
  const reads = ({ name }: Property): boolean => withHelpers(notify).some(({ words }) => words.has(name));
  return siblings.some(reads) && !reads(property);
}

/** The write is to one field of a struct, and the notify reads only others. */
export function isForOtherFields({ storage: { fields } }: Write, property: Property, notify: FunctionInfo): boolean {
  const field = fields[fields.findIndex((outer) => outer.property === property) + 1];
  if (!field) return false;
  const readsProperty = (value: Expression): boolean =>
    someWithin(value, (inner) => inner.kind === "name" && inner.name === property.name);
  // A listener that is given nothing, a widget or a Blueprint event may read any field.
  const handsOn = effectsOf(notify).some(
    ({ kind, site: { expression } }) =>
      (kind === "broadcast" && !(expression.kind === "call" && expression.arguments.some(readsProperty))) ||
      kind === "ui" ||
      (kind === "opaque" && expression.kind === "call" && !expression.receiver && expression.scope === ""),
  );
  const near = handsOn ? [] : withHelpers(notify);
  if (near.some(({ words }) => words.has(field.name))) return false;
  const uses = near
    .flatMap((fn) => (fn.words.has(property.name) ? flowOf(fn).sites : []))
    .filter(({ expression }) => "name" in expression && expression.name === property.name);
  return uses.length > 0 && uses.every(({ parent }) => parent?.kind === "member" && !parent.isArrow);
}

/** Two calls down, queries included. */
function withHelpers(notify: FunctionInfo): FunctionInfo[] {
  const callees = (fn: FunctionInfo): FunctionInfo[] =>
    flowOf(fn).calls.flatMap(({ expression }) => calleesOf(fn, expression));
  const near = [notify, ...callees(notify)];
  return unique([...near, ...near.flatMap(callees)]);
}
