import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { canReject, type Rpc, validationOf } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { adviceIfNeverSent } from "../shared/client-data/advice.ts";
import { openFlowsOf } from "../shared/client-data/grade.ts";
import { gradeUnvalidated } from "../shared/client-data/verdict.ts";

export const validateAlwaysTrue: Rule = {
  id: "validate-always-true",
  group: "Trusting the client",
  checklist: ["rpcs-validated"],
  needsAdversary: true,
  countsAs: "unvalidated-rpc",
  rpc: alwaysTrue,
};

function* alwaysTrue(rpc: Rpc): Iterable<Violation> {
  if (rpc.kind !== "server" || validationOf(rpc) !== "always-true") return;
  const flows = openFlowsOf(rpc).filter(({ validator }) => !validator || !canReject(validator));
  const idle = flows[0]?.validator ?? rpc.validators.find((validator) => !canReject(validator));
  const verdict = gradeUnvalidated(rpc, flows);
  const name = idle && idle.owner !== rpc.owner ? `${idle.className}::${idle.name}` : rpc.validatorName;
  yield {
    ...verdict,
    at: idle ?? rpc,
    message: `${code(name)} can never return false, ${verdict.message}`,
    advice: adviceIfNeverSent(rpc, verdict.severity) ?? verdict.advice,
  };
}
