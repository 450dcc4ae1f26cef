import { memoize } from "../../support/memoize.ts";
import type { Blueprint } from "./blueprint.ts";
import { feedersOf, type GraphNode } from "./graph.ts";
import { runFrom } from "./run.ts";

/** The names of the variables that a Blueprint's own graphs read. */
export interface VariableReads {
  readonly anywhere: ReadonlySet<string>;
  /** By a Branch or a Switch. */
  readonly inTests: ReadonlySet<string>;
  /** By what its Run on Server events and multicasts run on the server. */
  readonly inRpcs: ReadonlySet<string>;
}

export const variableReadsOf: (blueprint: Blueprint) => VariableReads = memoize(({ nodes, rpcs }: Blueprint) => {
  const namesIn = (all: readonly GraphNode[]): Set<string> =>
    new Set(all.filter(({ kind }) => kind === "VariableGet").map(({ name }) => name));
  const readBy = (users: readonly GraphNode[]): Set<string> =>
    namesIn(feedersOf(users.flatMap(({ inputs }) => inputs)));
  const steps = rpcs.flatMap(({ kind, node }) => (kind === "client" ? [] : [...runFrom(node, { side: "server" })]));
  return {
    anywhere: namesIn(nodes),
    inTests: readBy(nodes.filter(({ kind }) => kind === "IfThenElse" || kind.startsWith("Switch"))),
    inRpcs: readBy(steps.map(({ node }) => node)),
  };
});
