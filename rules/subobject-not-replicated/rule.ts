import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  type ClassInfo,
  callsNamed,
  deliveryOf,
  type FunctionInfo,
  isNewObject,
  type Property,
  reachAt,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { OTHER_CLIENT } from "../../src/unreal/machines.ts";
import { SUBOBJECT_LIST_FLAG, SUBOBJECT_REGISTRATION } from "../../src/unreal/replication.ts";
import { isListIgnoredBy, isSupported, unsentSubobjectOf } from "./subobjects.ts";

export const subobjectNotReplicated: Rule = {
  id: "subobject-not-replicated",
  group: "Replicated state",
  replicatedProperty: checkHolder,
  function: { mentioning: [SUBOBJECT_REGISTRATION], check: checkList },
};

function* checkHolder(property: Property): Iterable<Violation> {
  const subobject = unsentSubobjectOf(property);
  if (!subobject) return;
  // One override mends all of a class's properties.
  if (property.owner.replicatedProperties.find(unsentSubobjectOf) !== property) return;
  const { type, creation } = subobject;
  const holder = code(property.owner.name);
  yield {
    severity: isMadeByClients(property) ? "notice" : "warning",
    at: property,
    message:
      `${code(property.name)} points at a ${code(type.name)} that is made at run time, but ${holder} never replicates it ` +
      "as a subobject. The pointer is null on clients.",
    advice: `${supportAdvice(type)}Set ${code(`${SUBOBJECT_LIST_FLAG} = true;`)} in the constructor of ${holder}, and call ${code(SUBOBJECT_REGISTRATION)} for each object that it stores, and \`RemoveReplicatedSubObject\` when it lets one go. Before UE 5.1, override \`ReplicateSubobjects\`.`,
    evidence: [
      { path: creation.path, line: creation.line, note: `${code(creation.fn.symbol)} makes a ${code(type.name)}` },
    ],
  };
}

/** Each client makes an object of its own, and so does not wait for the server's. */
function isMadeByClients(property: Property): boolean {
  const { changes } = deliveryOf(property);
  return (
    changes.length > 0 &&
    changes.every(({ site, values: [value] }) => isNewObject(value) && reachAt(site).provenRouteTo(OTHER_CLIENT))
  );
}

function supportAdvice(type: ClassInfo): string {
  return isSupported(type) ? "" : `Override \`IsSupportedForNetworking\` in ${code(type.name)} to return true. `;
}

function* checkList(fn: FunctionInfo): Iterable<Violation> {
  const call = callsNamed(fn, SUBOBJECT_REGISTRATION).find(({ expression }) => !expression.receiver);
  if (!call || !fn.owner || !isListIgnoredBy(fn.owner)) return;
  yield {
    severity: "warning",
    at: call,
    about: "list",
    message:
      `${code(fn.symbol)} calls ${code(SUBOBJECT_REGISTRATION)}, but ${code(fn.className)} never switches the registered list on, ` +
      "so the engine does not read it. Clients never get the object.",
    advice: `Put ${code(`${SUBOBJECT_LIST_FLAG} = true;`)} in the constructor of ${code(fn.className)}.`,
  };
}
