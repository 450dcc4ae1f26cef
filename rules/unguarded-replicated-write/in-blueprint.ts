import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  type Blueprint,
  type GraphNode,
  type GraphStep,
  inputRunsOf,
  variableOf,
  variableReadsOf,
} from "../../src/model/index.ts";
import { uniqueBy } from "../../src/support/collections.ts";
import { code } from "../../src/support/prose.ts";
import { chainEvidence, titleOf, wholeFile } from "../shared/blueprints/chain.ts";

export function inBlueprint(blueprint: Blueprint): Violation[] {
  const writesReplicated = ({ node }: GraphStep): boolean =>
    node.kind === "VariableSet" && variableOf(node)?.isReplicated === true;
  const all = inputRunsOf(blueprint).flatMap(({ input, steps, asksServer }) =>
    // Beside a Server event, the write is the player's own prediction.
    (asksServer ? [] : steps.filter(writesReplicated)).map(
      (step): Violation => ({
        severity: isNeededElsewhere(step.node) ? "warning" : "notice",
        at: wholeFile(blueprint),
        symbol: step.node.name,
        message:
          `${titleOf(input)} sets the replicated ${code(step.node.name)} on the player's own machine, and tells the ` +
          "server nothing. It works for the host, but a client changes only its own copy.",
        advice: "Set it in a Run on Server event that the input calls, or turn its replication off if it is local.",
        evidence: chainEvidence(step),
      }),
    ),
  );
  return uniqueBy(all, ({ symbol }) => symbol);
}

/** Otherwise it is the input's own flag, and replicates for nothing. */
function isNeededElsewhere(set: GraphNode): boolean {
  const { holder, hasNotify } = variableOf(set) ?? {};
  if (hasNotify || !holder) return true;
  const { anywhere, inRpcs } = variableReadsOf(holder);
  // With no reader here, it is there for an animation, a widget or C++.
  return !anywhere.has(set.name) || inRpcs.has(set.name);
}
