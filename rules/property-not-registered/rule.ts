import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Fix, Violation } from "../../src/diagnostic/violation.ts";
import {
  type ClassInfo,
  type FunctionInfo,
  flowOf,
  lifetimeFunctionOf,
  obstacleToReplicating,
  type Property,
  registeringFunctionsOf,
  registrationOf,
  registrationsOf,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { LIFETIME_FUNCTION } from "../../src/unreal/registration.ts";
import { localKindOf } from "../../src/unreal/replication.ts";
import { insertStatementAfter } from "../shared/edits.ts";

export const propertyNotRegistered: Rule = {
  id: "property-not-registered",
  group: "Replicated state",
  replicatedProperty: unregistered,
  class: { mentioning: [LIFETIME_FUNCTION], check: registeredWithoutSpecifier },
};

function* unregistered(property: Property): Iterable<Violation> {
  const { owner, name } = property;
  if (owner.declaration.isStruct || registrationOf(property) || !isListKnown(owner)) return;
  // Registering changes nothing in a class that never leaves its machine, which is for replication-not-enabled.
  if (localKindOf(owner.ancestry) && obstacleToReplicating(owner)) return;
  const list = lifetimeFunctionOf(owner);
  const statement = `DOREPLIFETIME(${owner.name}, ${name});`;
  yield {
    severity: "error",
    at: property,
    message:
      `${code(name)} is marked replicated, but ${code(owner.name)} never registers it. In UE4 and early UE5 clients never ` +
      "receive it; recent UE5 registers it silently with no condition, and so sends it to everyone.",
    advice: list
      ? `Add ${code(statement)} to ${code(LIFETIME_FUNCTION)}${hasMacro(list) ? "" : ", and include `Net/UnrealNetwork.h`"}.`
      : `Declare an override of ${code(LIFETIME_FUNCTION)} in ${code(owner.name)}, include \`Net/UnrealNetwork.h\`, and define it:`,
    snippet: list ? undefined : { language: "cpp", text: newList(owner, statement) },
    evidence: list
      ? [{ path: list.path, line: list.line, note: `${code(LIFETIME_FUNCTION)} leaves out ${code(name)}` }]
      : [],
    fix: list && appendRegistration(list, statement),
  };
}

/** A list that did not parse, or whose body is not in the repository, may well register the property. */
function isListKnown(owner: ClassInfo): boolean {
  const functions = registeringFunctionsOf(owner);
  if (functions.length === 0) return owner.declarationsOf(LIFETIME_FUNCTION).length === 0;
  return functions.every(({ body }) => body.unreadable.length === 0);
}

function* registeredWithoutSpecifier(owner: ClassInfo): Iterable<Violation> {
  for (const { kind, propertyName, site } of registrationsOf(owner)) {
    const property = kind === "registered" ? owner.findProperty(propertyName) : undefined;
    if (!property || property.isReplicated) continue;
    yield {
      severity: "error",
      at: site,
      symbol: propertyName,
      about: "specifier",
      message:
        `${code(propertyName)} is registered for replication, but is not marked \`Replicated\`. ` +
        "Clients never receive it, and a development build stops with a fatal error.",
      advice: `Add \`Replicated\` to the \`UPROPERTY\` of ${code(propertyName)}, or delete this registration.`,
      evidence: [{ path: property.path, line: property.line, note: `${code(propertyName)} is declared here` }],
    };
  }
}

function newList(owner: ClassInfo, statement: string): string {
  return [
    `void ${owner.name}::${LIFETIME_FUNCTION}(TArray<FLifetimeProperty>& OutLifetimeProps) const`,
    "{",
    `\tSuper::${LIFETIME_FUNCTION}(OutLifetimeProps);`,
    `\t${statement}`,
    "}",
  ].join("\n");
}

/** The macro needs its header, and a parameter of exactly this name. */
function appendRegistration(list: FunctionInfo, statement: string): Fix | undefined {
  if (!hasMacro(list) || list.definition.parameters[0]?.name !== "OutLifetimeProps") return undefined;
  const last = flowOf(list).calls.findLast(
    ({ conditions, parent, loop }) => conditions.length === 0 && !parent && !loop,
  );
  return insertStatementAfter(list.file, last ? last.expression.end - 1 : list.definition.body.start, statement);
}

function hasMacro({ file: { cpp } }: FunctionInfo): boolean {
  return (
    /\bDOREPLIFETIME/.test(cpp.code) || cpp.directives.some(({ argument }) => argument.includes("UnrealNetwork.h"))
  );
}
