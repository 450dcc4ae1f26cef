import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { type Rpc, validationOf } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { adviceIfNeverSent } from "../shared/client-data/advice.ts";
import { openFlowsOf } from "../shared/client-data/grade.ts";
import { gradeUnvalidated, type Verdict } from "../shared/client-data/verdict.ts";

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
  yield {
    ...verdict,
    at: rpc,
    message: `${code(rpc.name)} has no validation, ${verdict.message}`,
    advice: adviceIfNeverSent(rpc, verdict.severity) ?? verdict.advice + howToDisconnect(rpc, verdict),
  };
}

/** Whose an object is, and how far away, changes while the request travels, so no validator may judge it. */
function howToDisconnect(rpc: Rpc, { severity }: Verdict): string {
  if (severity === "notice" || openFlowsOf(rpc)[0]?.input.kind === "object") return "";
  const validator =
    validationOf(rpc) === "none" ? `reject them in ${code(rpc.validatorName)}` : "real tests in its validator";
  return ` To disconnect a client that sends impossible values, add \`WithValidation\` and ${validator}.`;
}
