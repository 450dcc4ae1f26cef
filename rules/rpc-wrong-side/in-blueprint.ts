import type { Violation } from "../../src/diagnostic/violation.ts";
import { type Blueprint, inputRunsOf, rpcSentBy } from "../../src/model/index.ts";
import { uniqueBy } from "../../src/support/collections.ts";
import { code } from "../../src/support/prose.ts";
import { chainEvidence, titleOf, wholeFile } from "../shared/blueprints/chain.ts";

export function inBlueprint(blueprint: Blueprint): Violation[] {
  const all = inputRunsOf(blueprint).flatMap(({ input, steps, asksServer }) =>
    // Beside a Server event, the call is the player's own prediction.
    (asksServer ? [] : steps.filter(({ node }) => rpcSentBy(node)?.kind === "multicast")).map(
      (step): Violation => ({
        severity: "warning",
        at: wholeFile(blueprint),
        symbol: step.node.name,
        message:
          `${titleOf(input)} calls the multicast ${code(step.node.name)} on the player's own machine. From a client ` +
          "it runs there alone, so it works for the host, and nobody sees it of any other player.",
        advice: "Call a Run on Server event from the input, and the multicast from that.",
        evidence: chainEvidence(step),
      }),
    ),
  );
  return uniqueBy(all, ({ symbol }) => symbol);
}
