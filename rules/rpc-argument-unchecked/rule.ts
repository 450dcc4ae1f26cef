import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { canReject, type FunctionInfo, type Rpc, targetDataFlowsOf, validationOf } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { TARGET_DATA_HANDLE } from "../../src/unreal/client-data.ts";
import { type GradedFlow, graded, openFlowsOf } from "../shared/client-data/grade.ts";
import { isCompiledOut, placeInRpc, UNCHECKED_CLIENT_DATA, verdictOn } from "../shared/client-data/verdict.ts";
import { gateWithoutTwin } from "./gates.ts";
import { inBlueprint } from "./in-blueprint.ts";

/** Skipping the gate of a preference or an effect gains a cheater little. */
const SETTING_OR_EFFECT = /(?:Set|Play|Change|Toggle|Show|Stop)(?![a-z])|Sound|Anim|Emote|FX/;

export const rpcArgumentUnchecked: Rule = {
  id: "rpc-argument-unchecked",
  group: "Trusting the client",
  checklist: ["rpcs-validated"],
  needsAdversary: true,
  specificity: 2,
  rpc: (rpc) => (rpc.kind === "server" ? [...missedArguments(rpc), ...missingGate(rpc)] : []),
  function: { mentioning: [], inSignature: [TARGET_DATA_HANDLE], check: uncheckedDowncast },
  blueprint: inBlueprint,
};

/** With no real validation, other rules grade the RPC as a whole; this one adds what no validator would mend. */
function* missedArguments(rpc: Rpc): Iterable<Violation> {
  const isValidated = ({ validator }: GradedFlow): boolean =>
    validator ? canReject(validator) : validationOf(rpc) === "real";
  const flows = openFlowsOf(rpc).filter((flow) => isValidated(flow) || needsMoreThanValidation(flow));
  const [worst] = flows;
  const verdict = verdictOn(flows);
  if (!worst || !verdict || !rpc.implementation) return;
  const opening =
    isValidated(worst) && worst.sink.kind !== "dereference"
      ? `${code(rpc.name)} has a validator, but`
      : `In ${code(rpc.name)},`;
  yield { ...verdict, at: placeInRpc(rpc, worst), message: `${opening} ${verdict.message}` };
}

function needsMoreThanValidation({ sink: { kind }, severity }: GradedFlow): boolean {
  return (kind === "dereference" || kind === "action" || kind === "downcast") && severity !== "error";
}

function* missingGate(rpc: Rpc): Iterable<Violation> {
  const gate = gateWithoutTwin(rpc);
  if (!gate || isCompiledOut(rpc)) return;
  const { fn, name, test, path, line } = gate;
  const isLocal = fn.owner?.findProperty(name)?.isReplicated === false;
  const upkeep = isLocal
    ? ` ${code(name)} is not replicated, so the server must first set and reset its own copy, without relying on a widget or on input.`
    : "";
  yield {
    severity: SETTING_OR_EFFECT.test(rpc.name) ? "notice" : "warning",
    at: rpc.implementation ?? rpc,
    about: "gate",
    message:
      `${code(fn.symbol)} tests ${code(test)} before it sends ${code(rpc.name)}, but the server never does. ` +
      "A cheater can skip the test and send the request at any time.",
    advice: `Repeat the test in ${code(rpc.implementationName)} and return early.${upkeep} In a validator it would disconnect players who lag.`,
    evidence: [{ path, line, note: `Only the sender tests ${code(test)}` }],
    // An unchecked argument is a mistake of its own, and keeps its own comment.
    mistake: openFlowsOf(rpc).length === 0 ? UNCHECKED_CLIENT_DATA : undefined,
  };
}

function* uncheckedDowncast(fn: FunctionInfo): Iterable<Violation> {
  const flows = graded(targetDataFlowsOf(fn)).filter(({ sink }) => sink.kind === "downcast");
  const [first] = flows;
  const verdict = verdictOn(flows);
  if (!first || !verdict) return;
  yield {
    ...verdict,
    at: first.sink.entry,
    mistake: undefined,
    message: `The client's target data in ${verdict.message}`,
  };
}
