import { validationOf } from "../../src/model/client-data/validation.ts";
import { gradeUnvalidated } from "../../src/model/client-data/verdict.ts";
import type { Rpc } from "../../src/model/rpc.ts";
import type { Rule, Violation } from "../../src/review/rule.ts";
import { code } from "../../src/support/prose.ts";

export const validateAlwaysTrue: Rule = { id: "validate-always-true", rpc: alwaysTrue };

function* alwaysTrue(rpc: Rpc): Iterable<Violation> {
  if (rpc.kind !== "server" || validationOf(rpc) !== "always-true") return;
  const verdict = gradeUnvalidated(rpc);
  yield {
    ...verdict,
    at: rpc.validator ?? rpc,
    message: `${code(rpc.validatorName)} can never return false, ${verdict.message}`,
  };
}
