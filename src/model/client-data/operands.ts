import { groupBy } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import type { Site } from "../flow/sites.ts";
import { networkFiles } from "../symbols/network.ts";
import type { Project } from "../symbols/project.ts";
import type { Rpc } from "../symbols/rpc.ts";
import type { ClientFlow } from "./coverage.ts";
import { inputsOf, traceRpc } from "./rpc-flows.ts";

/** An argument of `rpc` that arrives unchecked. For a call, `flow.sink.position` says in which of its arguments. */
export interface UncheckedOperand {
  readonly rpc: Rpc;
  readonly flow: ClientFlow;
}

export function uncheckedClientDataAt({ fn, expression }: Site): readonly UncheckedOperand[] {
  return (operandsIn(fn.project).get(fn) ?? []).filter(({ flow }) => flow.sink.expression === expression);
}

const operandsIn = memoize((project: Project) => {
  const rpcs = networkFiles(project)
    .flatMap(({ classes }) => classes)
    .flatMap(({ rpcs }) => rpcs.filter(({ kind }) => kind === "server"));
  const operands = rpcs.flatMap((rpc) =>
    traceRpc(rpc, inputsOf(rpc), { recordsOperands: true })
      .filter(({ sink, missing }) => sink.kind === "operand" && missing)
      .map((flow): UncheckedOperand => ({ rpc, flow })),
  );
  return groupBy(operands, ({ flow }) => flow.sink.fn);
});
