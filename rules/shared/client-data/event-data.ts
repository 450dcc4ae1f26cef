import type { Violation } from "../../../src/diagnostic/violation.ts";
import type { FunctionInfo } from "../../../src/model/index.ts";
import { code } from "../../../src/support/prose.ts";
import type { GradedFlow } from "./grade.ts";
import type { Verdict } from "./verdict.ts";

/** Never an error: an asset can still keep clients from starting the ability. */
export function aboutEventData(
  fn: FunctionInfo,
  runsOnBothSides: boolean,
  verdict: Verdict,
  worst: GradedFlow,
): Violation {
  const ability = code(fn.className);
  const opening = runsOnBothSides
    ? `${ability} is predicted, so the event that ${code(fn.symbol)} gets on the server is the client's`
    : `Unless an asset makes ${ability} server-only, the event that ${code(fn.symbol)} gets can be the client's`;
  return {
    ...verdict,
    severity: runsOnBothSides && verdict.severity !== "notice" ? "warning" : "notice",
    at: worst.sink.entry,
    about: "event",
    message: `${opening}, and ${verdict.message}`,
    advice: `Work the value out on the server. If only the server should start the ability, set \`NetSecurityPolicy\` to \`EGameplayAbilityNetSecurityPolicy::ServerOnlyExecution\`, and \`NetExecutionPolicy\` to \`EGameplayAbilityNetExecutionPolicy::ServerInitiated\`.`,
  };
}
