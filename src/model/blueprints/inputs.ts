import { memoize } from "../../support/memoize.ts";
import { INPUT_NODE } from "../../unreal/blueprint-nodes.ts";
import type { Blueprint } from "./blueprint.ts";
import type { GraphNode } from "./graph.ts";
import { calleeOf, rpcSentBy } from "./members.ts";
import { nativeBodyOf } from "./native-uses.ts";
import { replicationOf } from "./replicates.ts";
import { type GraphStep, runFrom } from "./run.ts";

/** What one press or release runs on a remote player's machine. */
export interface InputRun {
  readonly input: GraphNode;
  readonly steps: readonly GraphStep[];
  /** It sends a Server RPC, or calls something of the game's that was not followed and may. */
  readonly asksServer: boolean;
}

/** Nothing for a Blueprint with no RPC or replicated variable in its line, which may well be played offline. */
export const inputRunsOf: (blueprint: Blueprint) => readonly InputRun[] = memoize((blueprint: Blueprint) => {
  const inputs = blueprint.facts.nodes.some(({ kind }) => INPUT_NODE.test(kind)) ? blueprint.entries : [];
  const isNetworked = blueprint.lineage.some(
    ({ rpcs, replicatedVariables }) => rpcs.length + replicatedVariables.length > 0,
  );
  if (inputs.length === 0 || !isNetworked || replicationOf(blueprint).kind !== "on") return [];
  return inputs
    .filter(({ kind }) => INPUT_NODE.test(kind))
    .flatMap((input) =>
      input.exits.map((exit) => {
        const steps = [...runFrom(input, { side: "client", exit })];
        return { input, steps, asksServer: steps.some(({ node }) => mayAskServer(node)) };
      }),
    );
});

function mayAskServer(node: GraphNode): boolean {
  if (node.kind === "CallDelegate" || rpcSentBy(node)?.kind === "server") return true;
  if (!node.isCall || calleeOf(node)) return false;
  return (
    /Ability|GameplayEvent/.test(node.name) ||
    !!nativeBodyOf(node) ||
    node.facts.owner?.startsWith("/Script/") === false
  );
}
