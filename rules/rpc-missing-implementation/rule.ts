import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import type { Rpc } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { conditionDropping, isSurelyUndefined, plainBodyOf } from "./rpc-bodies.ts";

export const rpcMissingImplementation: Rule = { id: "rpc-missing-implementation", group: "Using RPCs", rpc: check };

function* check(rpc: Rpc): Iterable<Violation> {
  // An interface leaves its bodies to the classes that implement it.
  if (!/^[AU]/.test(rpc.owner.name)) return;
  const violations = [
    misnamedBody(rpc) ?? missingBody(rpc) ?? unshipped(rpc, rpc.implementationName, "implementation"),
    rpc.hasValidationSpecifier ? (missingValidator(rpc) ?? unshipped(rpc, rpc.validatorName, "validator")) : undefined,
  ];
  yield* violations.filter((violation) => violation !== undefined);
}

function misnamedBody(rpc: Rpc): Violation | undefined {
  const body = plainBodyOf(rpc);
  if (!body) return undefined;
  const { name, implementationName } = rpc;
  return {
    severity: "error",
    at: rpc,
    about: "implementation",
    message: `${code(name)} is an RPC, but has a body under its own name. The header tool writes that function too, so the module does not build.`,
    advice: rpc.implementation
      ? `Delete that body, or merge it into ${code(implementationName)}.`
      : `Rename the body to ${code(implementationName)}, and keep calling ${code(name)}.`,
    evidence: [{ path: body.path, line: body.line, note: `${code(name)} is defined here` }],
  };
}

function missingBody(rpc: Rpc): Violation | undefined {
  const { name, implementationName, owner } = rpc;
  if (!isSurelyUndefined(rpc, implementationName)) return undefined;
  return {
    severity: "error",
    at: rpc,
    about: "implementation",
    message: `${code(name)} is an RPC, but ${code(`${owner.name}::${implementationName}`)} is not defined. The generated code calls it, so the module does not link.`,
    advice: "Define it:",
    snippet: { language: "cpp", text: `void ${signature(rpc, implementationName)}\n{\n}` },
  };
}

function missingValidator(rpc: Rpc): Violation | undefined {
  const { name, validatorName, owner } = rpc;
  if (!isSurelyUndefined(rpc, validatorName)) return undefined;
  return {
    severity: "error",
    at: rpc,
    about: "validator",
    message: `${code(name)} has \`WithValidation\`, but ${code(`${owner.name}::${validatorName}`)} is not defined. The generated code calls it, so the module does not link.`,
    advice:
      rpc.parameters.length > 0
        ? `Define ${code(`bool ${signature(rpc, validatorName)}`)}, and return false for arguments that no honest client sends.`
        : "It has no arguments to validate, so drop `WithValidation`.",
  };
}

function unshipped(rpc: Rpc, name: string, about: string): Violation | undefined {
  const condition = conditionDropping(rpc, name);
  if (condition === undefined) return undefined;
  return {
    severity: "error",
    at: rpc,
    about,
    message: `${code(name)} is defined only under ${code(`#if ${condition}`)}, but the generated code calls it in every build. A shipping build does not link.`,
    advice: "Keep the function in every build, and move the `#if` inside its braces.",
    evidence: rpc.owner
      .definitionsOf(name)
      .map(({ path, line }) => ({ path, line, note: `${code(name)} is defined here` })),
  };
}

function signature({ owner, parameters, declaration }: Rpc, name: string): string {
  const written = parameters.map((parameter) => `${parameter.type.text} ${parameter.name}`.trim());
  const isConst = declaration.isConst && !name.endsWith("_Validate");
  return `${owner.name}::${name}(${written.join(", ")})${isConst ? " const" : ""}`;
}
