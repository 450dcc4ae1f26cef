import { groupBy } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import type { Property } from "../symbols/property.ts";
import type { Rpc } from "../symbols/rpc.ts";
import type { ClientFlow } from "./coverage.ts";
import type { Sink } from "./frame.ts";
import { isHarmless, leavesOf } from "./inputs.ts";
import { allFlowsOf, inputsOf } from "./rpc-flows.ts";
import { isDirect } from "./values.ts";

export interface ArgumentWrite {
  readonly property: Property;
  /** The server bounds or recognises the value first. A bool or enum that is stored as sent is not checked. */
  readonly isChecked: boolean;
}

export interface ArgumentSummary {
  readonly name: string;
  /** No use of it lacks a check that it needs. */
  readonly isChecked: boolean;
  /** False for bools, enums, tags and look directions, of which a client may send any. */
  readonly needsCheck: boolean;
  /** Where it goes while the RPC runs. */
  readonly sinks: readonly Sink[];
  readonly writes: readonly ArgumentWrite[];
}

/** What becomes of each of a Server RPC's arguments. */
export const summariseArguments: (rpc: Rpc) => readonly ArgumentSummary[] = memoize((rpc: Rpc) => {
  const all = allFlowsOf(rpc).filter(({ sink }) => !sink.storedIn);
  return inputsOf(rpc).map((input) => {
    const flows = all.filter((flow) => flow.input.index === input.index);
    const telling = flows.filter(
      ({ sink, missing }) => missing || (sink.kind !== "dereference" && isDirect(sink.taint)),
    );
    return {
      name: input.name,
      isChecked: flows.every(({ missing }) => !missing),
      needsCheck: !leavesOf(input).every(isHarmless) || flows.some(({ missing }) => missing),
      sinks: (telling.length > 0 ? telling : flows).map(({ sink }) => sink),
      writes: writesIn(flows),
    };
  });
});

function writesIn(flows: readonly ClientFlow[]): ArgumentWrite[] {
  const writes = flows
    .filter(({ sink }) => isDirect(sink.taint))
    .flatMap((flow) => (flow.sink.properties ?? []).map((property) => ({ property, flow })));
  const isChecked = ({ missing, input, checks }: ClientFlow): boolean =>
    !missing && (!isHarmless(input) || checks.some(({ kind }) => kind === "known" || kind === "upper"));
  return [...groupBy(writes, ({ property }) => property)].map(([property, group]) => ({
    property,
    isChecked: group.every(({ flow }) => isChecked(flow)),
  }));
}
