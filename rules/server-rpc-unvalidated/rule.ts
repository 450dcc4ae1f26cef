import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { type Rpc, validationOf } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { gradeUnvalidated } from "../shared/client-data/verdict.ts";

export const serverRpcUnvalidated: Rule = {
  id: "server-rpc-unvalidated",
  group: "Trusting the client",
  countsAs: "unvalidated-rpc",
  checklist: ["rpcs-validated"],
  needsAdversary: true,
  rpc: unvalidated,
};

function* unvalidated(rpc: Rpc): Iterable<Violation> {
  if (rpc.kind !== "server" || rpc.hasValidationSpecifier) return;
  const verdict = gradeUnvalidated(rpc);
  const validator =
    validationOf(rpc) === "none" ? `reject them in ${code(rpc.validatorName)}` : "real tests in its validator";
  const disconnect = ` To disconnect a client that sends impossible values, add \`WithValidation\` and ${validator}.`;
  yield {
    ...verdict,
    at: rpc,
    message: `${code(rpc.name)} has no validation, ${verdict.message}`,
    advice: verdict.advice + (verdict.severity === "notice" ? "" : disconnect),
  };
}
