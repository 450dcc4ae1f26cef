import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { type LostCode, lostBodies, lostDeclarations } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";

const DESCRIPTIONS: Readonly<Record<LostCode["kind"], string>> = {
  rpc: "The declaration of the RPC",
  property: "The declaration of the replicated property",
  body: "Part of the RPC",
};

export const unreadableNetworkCode: Rule = {
  id: "unreadable-network-code",
  group: "Layers and lifecycle",
  reportsUnreadCode: true,
  file: { mentioning: ["UFUNCTION", "UPROPERTY"], check: (file) => lostDeclarations(file).map(violationOf) },
  rpc: (rpc) => lostBodies(rpc).map(violationOf),
};

function violationOf(lost: LostCode): Violation {
  return {
    severity: "error",
    at: lost,
    className: lost.className,
    symbol: lost.name,
    // Any further edit of code that nobody can read is a new finding.
    facets: [lost.digest],
    message: `${DESCRIPTIONS[lost.kind]} ${lost.name === "" ? "here" : code(lost.name)} could not be parsed, so no rule has seen it.`,
    advice:
      "If it does not compile, mend it. If it does, move the unusual syntax or macro into a helper, or review it by hand and allow this finding.",
  };
}
