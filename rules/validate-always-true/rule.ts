import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { type Rpc, validationOf } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { gradeUnvalidated } from "../shared/client-data/verdict.ts";

export const validateAlwaysTrue: Rule = {
  id: "validate-always-true",
  group: "Trusting the client",
  checklist: ["rpcs-validated"],
  needsAdversary: true,
  rpc: alwaysTrue,
};

function* alwaysTrue(rpc: Rpc): Iterable<Violation> {
  if (rpc.kind !== "server" || validationOf(rpc) !== "always-true") return;
  const verdict = gradeUnvalidated(rpc);
  yield {
    ...verdict,
    at: rpc.validator ?? rpc,
    message: `${code(rpc.validatorName)} can never return false, ${verdict.message}`,
  };
}
