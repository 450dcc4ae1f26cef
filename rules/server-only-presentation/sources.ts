import { operandsOf, throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  type FunctionInfo,
  type Property,
  propertyOf,
  type ServerPresentation,
  writesOf,
} from "../../src/model/index.ts";

/** The member that the server has just set, and that it now shows or announces. */
export function sourceOf({ effect: { site }, entry, route, topic }: ServerPresentation): Property | undefined {
  const { fn, expression } = site;
  const writers = [fn, entry.fn, ...route.steps.slice(-1).map(({ entrance }) => entrance.site.fn)];
  const written = writers.flatMap(writesOf).flatMap(({ storage }) => storage.fields[0]?.property ?? []);
  const read = membersBehind(fn, expression.kind === "call" ? expression.arguments : []);
  const shown = written.find((property) => read.has(property));
  return topic === "event" ? (written.find(({ isReplicated }) => isReplicated) ?? shown) : shown;
}

/** The members that these values are worked out from, by way of any number of locals. */
function membersBehind(fn: FunctionInfo, values: readonly Expression[]): Set<Property> {
  const parts = new Set(values);
  for (const part of parts) {
    for (const inner of [throughLocals(part), ...operandsOf(part)]) parts.add(inner);
  }
  return new Set([...parts].flatMap((part) => propertyOf(fn, part) ?? []));
}
