import type { Variable } from "../../facts/cpp/syntax.ts";
import { both, type Check, either, type Implied, oneOf, UNTAINTED, type Value } from "./values.ts";

/** A local, or the name of a member or of the struct that a method runs on. */
export type Slot = Variable | string;

/** What is known at one point of a run. `undefined` stands for a point that is never reached. */
export interface State {
  readonly slots: ReadonlyMap<Slot, Value>;
  readonly checks: readonly Check[];
}

export const EMPTY_STATE: State = { slots: new Map(), checks: [] };

export function withSlot(state: State, slot: Slot, value: Value): State {
  if ((state.slots.get(slot) ?? UNTAINTED) === value) return state;
  return { ...state, slots: new Map(state.slots).set(slot, value) };
}

export function assuming(state: State, implied: Implied): State | undefined {
  const checks = both(state.checks, implied);
  return checks && (checks === state.checks ? state : { ...state, checks });
}

export function joined(states: readonly (State | undefined)[]): State | undefined {
  const reached = states.filter((state) => state !== undefined);
  const [first] = reached;
  if (!first || reached.every((state) => state === first)) return first;
  const checks = reached.map((state): Implied => state.checks).reduce(either) ?? [];
  if (reached.every((state) => state.slots === first.slots)) return { slots: first.slots, checks };
  const slots = new Map<Slot, Value>();
  for (const slot of new Set(reached.flatMap((state) => [...state.slots.keys()]))) {
    const alternatives = reached.map((state) => ({ value: state.slots.get(slot) ?? UNTAINTED, checks: state.checks }));
    const value = first.slots.get(slot) ?? UNTAINTED;
    slots.set(slot, alternatives.every((other) => other.value === value) ? value : oneOf(alternatives));
  }
  return { slots, checks };
}
