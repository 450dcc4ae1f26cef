import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Fix, Violation } from "../../src/diagnostic/violation.ts";
import {
  type ClassInfo,
  deliveryOf,
  type FunctionInfo,
  familyOf,
  flowOf,
  isListKnown,
  isPredicted,
  lifetimeFunctionOf,
  obstacleToReplicating,
  type Property,
  reachAt,
  registrationOf,
  registrationsOf,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { OWNING_CLIENT } from "../../src/unreal/machines.ts";
import { LIFETIME_FUNCTION } from "../../src/unreal/registration.ts";
import { localKindOf } from "../../src/unreal/replication.ts";
import { ATTRIBUTE_TYPE } from "../../src/unreal/state.ts";
import { insertStatementAfter } from "../shared/edits.ts";
import { gradeOf } from "./grade.ts";

export const propertyNotRegistered: Rule = {
  id: "property-not-registered",
  group: "Replicated state",
  replicatedProperty: unregistered,
  class: { mentioning: [LIFETIME_FUNCTION], check: registeredWithoutSpecifier },
};

function* unregistered(property: Property): Iterable<Violation> {
  const { owner, name } = property;
  const lister = owner.declaration.isStruct ? undefined : classLeavingOut(property);
  if (!lister || !isListKnown(lister)) return;
  // Registering changes nothing in a class that never leaves its machine, which is for replication-not-enabled.
  if (localKindOf(owner.ancestry) && obstacleToReplicating(owner)) return;
  const list = lifetimeFunctionOf(lister);
  const statement = registrationFor(property, lister);
  const { severity, harm, evidence, isUnwanted } = gradeOf(property);
  const unmark = isUnwanted ? " Or, if no client needs it, take `Replicated` off its `UPROPERTY`." : "";
  yield {
    severity,
    at: property,
    habit: "unregistered",
    message: `${code(name)} is marked replicated, but ${code(lister.name)} never registers it. ${harm}`,
    advice: list
      ? `Add ${code(statement)} to ${code(LIFETIME_FUNCTION)}${hasMacro(list) ? "" : ", and include `Net/UnrealNetwork.h`"}.${unmark}`
      : `Declare an override of ${code(LIFETIME_FUNCTION)} in ${code(lister.name)}, include \`Net/UnrealNetwork.h\`, and define it:`,
    snippet: list ? undefined : { language: "cpp", text: newList(lister, statement) },
    evidence: [
      ...(list
        ? [{ path: list.path, line: list.line, note: `${code(LIFETIME_FUNCTION)} leaves out ${code(name)}` }]
        : []),
      ...evidence,
    ],
    fix: list && appendRegistration(list, statement),
  };
}

function registrationFor(property: Property, lister: ClassInfo): string {
  const named = `${lister.name}, ${property.name}`;
  if (property.type.name === ATTRIBUTE_TYPE)
    return `DOREPLIFETIME_CONDITION_NOTIFY(${named}, COND_None, REPNOTIFY_Always);`;
  return isOwnersToSet(property) ? `DOREPLIFETIME_CONDITION(${named}, COND_SkipOwner);` : `DOREPLIFETIME(${named});`;
}

/** Each change starts with the owner, so the server's echo could only undo a later one. */
function isOwnersToSet(property: Property): boolean {
  return (
    property.notifyName === undefined &&
    isPredicted(property) &&
    deliveryOf(property).changes.every(
      ({ site }) => site.fn.rpc?.kind === "server" || reachAt(site).proven & OWNING_CLIENT,
    )
  );
}

/** Its own class; or, where that leaves the list to its subclasses, one that has a list and forgets the property. */
function classLeavingOut(property: Property): ClassInfo | undefined {
  const { owner, name } = property;
  const registration = registrationOf(property);
  if (!registration || registrationsOf(owner).includes(registration)) return registration ? undefined : owner;
  const lists = (info: ClassInfo): boolean => registrationsOf(info).some(({ propertyName }) => propertyName === name);
  return owner.descendants.find((info) => lifetimeFunctionOf(info) && !familyOf(info).some(lists));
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
