import { uniqueBy } from "../../support/collections.ts";
import type { Property } from "../symbols/property.ts";
import { lacksCheck } from "./coverage.ts";
import type { Run, Sink } from "./frame.ts";
import { hasFreeLength, isHarmless, isPartOf, isReference, leavesOf } from "./inputs.ts";
import { readingOf } from "./readers.ts";
import { isDirect, type Taint } from "./values.ts";

/** How many members in a row a value is followed through. */
const MAX_STORES = 3;
/** How many members one entry point's values are followed through, the nearest first. */
const MAX_MEMBERS = 8;

/** A write is a step, and not an end: this adds to the run what the readers of each member do with the value. */
export function followStores(run: Run): void {
  const { sinks } = run;
  const followed = new Set<string>();
  // The list grows as it is read, so the nearest stores come first.
  for (let index = 0; index < sinks.length; index++) {
    const write = sinks[index];
    const member = write && memberWrittenBy(write);
    if (!write || !member) continue;
    const storedIn = [...(write.storedIn ?? []), member];
    const within = [...(write.fields ?? []).slice(1), ...write.taint.within].slice(0, 4);
    // Wherever else an object is put, the chain has grown too long to show what it is by then.
    const mostStores = isReference(write.taint.input) ? MAX_STORES - 1 : MAX_STORES;
    if (storedIn.length > mostStores || (write.storedIn && followed.size >= MAX_MEMBERS)) continue;
    // A value that is fit to store may still be unfit as an index or an amount, but that is not chased far.
    if ((write.storedIn || within.length > 0) && !lacksCheck(write, run)) continue;
    const { readership, sinks: later } = readingOf(member, { ...write.taint, within }, run.recordsOperands);
    sinks[index] = { ...write, readership };

    const { input, form, checks } = write.taint;
    const strength = uniqueBy(checks, ({ kind, input }) => kind + input.key).length;
    const key = [member.owner.name, member.name, within, input.key, form, strength].join(" ");
    if (followed.has(key)) continue;
    followed.add(key);
    for (const sink of later) {
      if (sink.kind === "write" && storedIn.some((earlier) => earlier === sink.properties?.[0])) continue;
      sinks.push({ ...sink, storedIn, entry: write.entry, taint: continued(write, member, sink.taint) });
    }
  }
}

/** Of an object that the client chose, only the object is followed, and not each number that is read from it. */
function memberWrittenBy({ kind, properties, fields, taint }: Sink): Property | undefined {
  const [member] = properties ?? [];
  if (kind !== "write" || !member || member.name !== fields?.[0]) return undefined;
  const matters = leavesOf(taint.input).some((leaf) => !isHarmless(leaf) || hasFreeLength(leaf));
  const isRecognised = taint.checks.some(
    ({ kind, input, weakness, restsOn }) =>
      kind === "known" && !weakness && !restsOn.length && isPartOf(taint.input, input),
  );
  return matters && !isRecognised && !taint.isUncertain && (isDirect(taint) || taint.input.kind === "asset")
    ? member
    : undefined;
}

function continued({ taint: stored, path, line, fn }: Sink, { name }: Property, later: Taint): Taint {
  return {
    ...later,
    checks: [...stored.checks, ...later.checks],
    trail: [...stored.trail, ...(fn ? [{ kind: "store", path, line, fn, member: name } as const] : []), ...later.trail],
  };
}
