import type { Sink } from "../../../src/model/index.ts";

/** A longer chain has too many places where a check could have been missed. */
const MAX_PROVEN_CALLS = 5;

export function callsOn({ taint }: Sink): number {
  return taint.trail.filter(({ kind }) => kind === "call").length;
}

export function isFarAway(sink: Sink): boolean {
  return callsOn(sink) > MAX_PROVEN_CALLS;
}
