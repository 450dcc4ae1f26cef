import { someWithin, throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import { type Property, propertyOf, type ServerPresentation, writesOf } from "../../src/model/index.ts";

/** The member that the server has just set, and that it now shows or announces. */
export function sourceOf({ effect: { site }, entry, route, topic }: ServerPresentation): Property | undefined {
  const { fn, expression } = site;
  const writers = [fn, entry.fn, ...route.steps.slice(-1).map(({ entrance }) => entrance.site.fn)];
  const written = writers.flatMap(writesOf).flatMap(({ storage }) => storage.fields[0]?.property ?? []);
  const reads = (value: Expression, property: Property): boolean =>
    someWithin(throughLocals(value), (inner) => propertyOf(fn, inner) === property);
  const values = expression.kind === "call" ? expression.arguments : [];
  const shown = written.find((property) => values.some((value) => reads(value, property)));
  return topic === "event" ? (written.find(({ isReplicated }) => isReplicated) ?? shown) : shown;
}
