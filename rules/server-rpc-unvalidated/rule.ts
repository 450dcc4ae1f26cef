import { validationOf } from "../../src/model/client-data/validation.ts";
import { gradeUnvalidated } from "../../src/model/client-data/verdict.ts";
import type { Rpc } from "../../src/model/rpc.ts";
import type { Rule, Violation } from "../../src/review/rule.ts";
import { code } from "../../src/support/prose.ts";

export const serverRpcUnvalidated: Rule = { id: "server-rpc-unvalidated", rpc: unvalidated };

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
