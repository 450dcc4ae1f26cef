import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { type Rpc, rejectionsOnState } from "../../src/model/index.ts";
import { unique, uniqueBy } from "../../src/support/collections.ts";
import { code, list } from "../../src/support/prose.ts";

export const validateKicksOnGameState: Rule = {
  id: "validate-kicks-on-game-state",
  group: "Trusting the client",
  checklist: ["rpcs-validated"],
  needsAdversary: true,
  rpc: kicksOnState,
};

function* kicksOnState(rpc: Rpc): Iterable<Violation> {
  const validator = rpc.kind === "server" && rpc.hasValidationSpecifier ? rpc.validator : undefined;
  const tests = validator ? rejectionsOnState(validator) : [];
  const [first] = tests;
  if (!first) return;
  const names = unique(tests.map(({ name }) => code(name)));
  yield {
    severity: "warning",
    at: first,
    message:
      `${code(rpc.validatorName)} fails on ${list(names)}, which can change while the request is on its way. ` +
      "A failed validator closes the connection, so lag will disconnect honest players.",
    advice: `Move the test to ${code(rpc.implementationName)} and return early there. Keep the validator for values that no honest client can send.`,
    evidence: uniqueBy(tests, ({ test }) => test).map(({ path, line, test }) => ({
      path,
      line,
      note: `${code(test)} decides whether the player stays connected`,
    })),
    facets: names.map(() => "state"),
  };
}
