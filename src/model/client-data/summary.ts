import type { Prose } from "../../diagnostic/violation.ts";
import { groupBy, unique } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import { list } from "../../support/prose.ts";
import type { Property } from "../symbols/property.ts";
import type { Rpc } from "../symbols/rpc.ts";
import type { Flow } from "./grade.ts";
import { isHarmless, leavesOf } from "./inputs.ts";
import { allFlowsOf, inputsOf } from "./rpc-flows.ts";
import { isDirect } from "./values.ts";
import { describeUse } from "./wording.ts";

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
  /** To follow the name: "is written to `Gold`". It holds no line number. */
  readonly reaches: Prose;
  /** All that `reaches` sums up. */
  readonly uses: readonly Prose[];
  readonly writes: readonly ArgumentWrite[];
}

/** What becomes of each of a Server RPC's arguments. */
export const summariseArguments: (rpc: Rpc) => readonly ArgumentSummary[] = memoize((rpc: Rpc) => {
  const all = allFlowsOf(rpc);
  return inputsOf(rpc).map((input) => {
    const flows = all.filter((flow) => flow.input.index === input.index);
    const telling = flows.filter(({ sink, gap }) => gap || (sink.kind !== "dereference" && isDirect(sink.taint)));
    const uses = unique((telling.length > 0 ? telling : flows).map(({ sink }) => describeUse(sink)));
    return {
      name: input.name,
      isChecked: flows.every(({ gap }) => !gap),
      needsCheck: !leavesOf(input).every(isHarmless) || flows.some(({ gap }) => gap),
      reaches: uses.length > 0 ? list(uses, 3) : "is only tested, or not used",
      uses,
      writes: writesIn(flows),
    };
  });
});

function writesIn(flows: readonly Flow[]): ArgumentWrite[] {
  const writes = flows
    .filter(({ sink }) => isDirect(sink.taint))
    .flatMap((flow) => (flow.sink.properties ?? []).map((property) => ({ property, flow })));
  const isChecked = ({ gap, input, checks }: Flow): boolean =>
    !gap && (!isHarmless(input) || checks.some(({ kind }) => kind === "known" || kind === "upper"));
  return [...groupBy(writes, ({ property }) => property)].map(([property, group]) => ({
    property,
    isChecked: group.every(({ flow }) => isChecked(flow)),
  }));
}
