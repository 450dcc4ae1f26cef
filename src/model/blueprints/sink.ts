import type { Place } from "../../support/place.ts";

const WORST_FIRST = [
  // How much damage is dealt, from where the shot that deals it starts, or to whom.
  "damage",
  "shot",
  "victim",
  // Which class is spawned or granted, or which actor is destroyed.
  "spawn",
  "destroy",
  // A number to win or lose by.
  "stake",
  "move",
  // Any other number that replicates.
  "replicated",
] as const;

export type UseKind = (typeof WORST_FIRST)[number];

/** What a value decides. */
export interface Sink {
  readonly kind: UseKind;
  /** The variable that is set, or the function that is called. */
  readonly name: string;
  /** Where C++ does it. */
  readonly site?: Place;
}

export function worstOf<Kind extends Sink>(sinks: readonly Kind[]): Kind | undefined {
  return sinks.toSorted((left, right) => WORST_FIRST.indexOf(left.kind) - WORST_FIRST.indexOf(right.kind))[0];
}
