import type { Prose } from "../../../src/diagnostic/violation.ts";
import { changesOf, type Rpc, type StateChange } from "../../../src/model/index.ts";
import { compareText, groupBy, unique } from "../../../src/support/collections.ts";
import { code, list } from "../../../src/support/prose.ts";
import { HOLDINGS_NAME, STAT_NAME } from "../../../src/unreal/conventions/client-data.ts";

/** A member or an engine call, with what is tested before every change of it. */
export interface ChangedState {
  readonly name: string;
  readonly isCall: boolean;
  readonly tested: readonly string[];
}

/** Once for each name, in their order. */
export function changedStateOf(rpc: Rpc): ChangedState[] {
  return [...groupBy(changesOf(rpc), ({ name }) => name)]
    .sort(([left], [right]) => compareText(left, right))
    .map(([name, changes]) => {
      // Where each place has a test of its own, all of them are named.
      const isAlwaysTested = changes.every(({ tested }) => tested.length > 0);
      const tested = isAlwaysTested ? unique(changes.flatMap(({ tested }) => tested)).sort() : [];
      return { name, isCall: changes[0].kind !== "write", tested };
    });
}

/** To follow the RPC's name: "changes `Ammo` and calls `SpawnActor` after testing `Ammo`". What has no test comes first. */
export function describeChanges(rpc: Rpc): Prose[] {
  const groups = groupBy(changedStateOf(rpc), ({ tested }) => tested.length > 0);
  return [false, true].flatMap((isTested) => {
    const group = groups.get(isTested);
    if (!group) return [];
    const naming = (verb: string, isCall: boolean): Prose[] => {
      const names = group.filter((state) => state.isCall === isCall).map(({ name }) => code(name));
      return names.length > 0 ? [`${verb} ${list(names)}`] : [];
    };
    const tests = unique(group.flatMap(({ tested }) => tested)).sort();
    const ending = isTested ? `after testing ${list(tests.map(code))}` : "with no test of state";
    return [`${[...naming("changes", false), ...naming("calls", true)].join(" and ")} ${ending}`];
  });
}

/** It decides something that players compete for. */
export function isAtStake({ kind, write }: StateChange): boolean {
  const names = write?.storage.fields.map(({ name }) => name) ?? [];
  return kind !== "write" || names.some((name) => STAT_NAME.test(name) || HOLDINGS_NAME.test(name));
}
