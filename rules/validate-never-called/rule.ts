import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Fix, Violation } from "../../src/diagnostic/violation.ts";
import {
  canReject,
  type FunctionInfo,
  flowsOnceValidated,
  type Rpc,
  rejectionsOnState,
  validationOf,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { graded, openFlowsOf } from "../shared/client-data/grade.ts";
import { gradeUnvalidated } from "../shared/client-data/verdict.ts";
import { replaceSpan } from "../shared/edits.ts";

export const validateNeverCalled: Rule = {
  id: "validate-never-called",
  group: "Trusting the client",
  checklist: ["rpcs-validated"],
  needsAdversary: true,
  specificity: 8,
  rpc: neverCalled,
};

function* neverCalled(rpc: Rpc): Iterable<Violation> {
  const [validator] = rpc.kind === "server" && validationOf(rpc) === "never-called" ? rpc.validators : [];
  if (!validator) return;
  const name = code(rpc.validatorName);
  const opening = `${name} never runs, because ${code(rpc.name)} lacks \`WithValidation\`.`;
  const common = {
    at: rpc,
    evidence: [{ path: validator.path, line: validator.line, note: `${name} is defined here` }],
    mistake: gradeUnvalidated(rpc).mistake,
  };
  if (!canReject(validator)) {
    yield {
      ...common,
      severity: "notice",
      message: `${opening} It rejects nothing today, but a test added to it would be skipped.`,
      advice: `Delete ${name}, or give it real tests and add \`WithValidation\`.`,
      staysNotice: rpc.parameters.every(({ type }) => type.name === "bool") && openFlowsOf(rpc).length === 0,
    };
    return;
  }
  const [kick] = rejectionsOnState(validator);
  const caution = kick
    ? ` First move its test of ${code(kick.name)} into the body, or lag will disconnect honest players.`
    : "";
  yield {
    ...common,
    severity: openFlowsOf(rpc)[0]?.severity === "error" ? "error" : "warning",
    message: `${opening} The server accepts everything that it was written to reject.`,
    advice: `Add \`WithValidation\` to the \`UFUNCTION\`.${caution}`,
    fix:
      kick || graded(flowsOnceValidated(rpc)).some(({ severity }) => severity !== "notice")
        ? undefined
        : addSpecifier(rpc, validator),
  };
}

/** The generated code calls the class's own validator, with the RPC's arguments. */
function addSpecifier({ owner, declaration, parameters }: Rpc, validator: FunctionInfo): Fix | undefined {
  const { annotation } = declaration;
  if (!annotation || validator.owner !== owner || validator.definition.parameters.length !== parameters.length)
    return undefined;
  const written = owner.file.cpp.code.slice(annotation.start, annotation.end);
  const specifier =
    /[(,]\s*(?:un)?reliable(?=\s*[,)])/i.exec(written) ?? /[(,]\s*(?:server|remote)(?=\s*[,)])/i.exec(written);
  if (!specifier) return undefined;
  const end = annotation.start + specifier.index + specifier[0].length;
  return replaceSpan(owner.file, { start: end, end }, ", WithValidation");
}
