import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  argumentsOf,
  type ClassInfo,
  callersOf,
  type FunctionInfo,
  type Property,
  type Rpc,
  readersOf,
  type Site,
  walk,
  writersOf,
} from "../../src/model/index.ts";

const MAX_CALL_DEPTH = 2;

/** A field that stays behind when its struct is sent, and the place where the receiver reads it all the same. */
export interface LostField {
  readonly field: Property;
  readonly read: Site;
}

export function lostFieldIn(rpc: Rpc, position: number): LostField | undefined {
  const written = rpc.parameters[position]?.type;
  const type = written?.name === "TArray" ? written.arguments[0] : written;
  const struct = type && /^F[A-Z]/.test(type.name) ? rpc.project.classNamed(type.name, rpc.owner.file) : undefined;
  for (const field of struct ? unreflectedFieldsOf(struct) : []) {
    const read = readOnArrival(rpc, position, field);
    if (read) return { field, read };
  }
  return undefined;
}

/** `NotReplicated` is a choice, and a serialiser of the struct's own is the author's to get right. */
function unreflectedFieldsOf(struct: ClassInfo): Property[] {
  if (!struct.declaration.annotation || struct.declarerOf("NetSerialize")) return [];
  return struct.lineage
    .flatMap(({ properties }) => properties)
    .filter(({ declaration }) => !declaration.annotation && !declaration.isStatic);
}

/** A receiver that fills the field in itself knows that it does not travel. */
function readOnArrival(rpc: Rpc, position: number, field: Property): Site | undefined {
  const receivers = new Set(
    [...walk(rpc.implementations, { direction: "callees", maxDepth: MAX_CALL_DEPTH })].map(({ fn }) => fn),
  );
  if (writersOf(field).some(({ site }) => receivers.has(site.fn))) return undefined;
  return readersOf(field).find(({ fn, expression }) => {
    const holder = expression.kind === "member" ? parameterBehind(expression.object) : undefined;
    if (holder === undefined) return false;
    return fn.rpc === rpc ? holder === position : isHandedTo(rpc, position, fn, holder);
  });
}

/** The position of the parameter that the expression is, or is an element of. */
function parameterBehind(expression: Expression | undefined): number | undefined {
  if (expression?.kind === "index") return parameterBehind(expression.object);
  const variable = expression?.kind === "name" ? expression.variable : undefined;
  return variable?.elementOf ? parameterBehind(variable.elementOf) : variable?.parameterIndex;
}

function isHandedTo(rpc: Rpc, position: number, helper: FunctionInfo, parameter: number): boolean {
  return callersOf(helper).some(
    ({ fn, expression }) => fn.rpc === rpc && parameterBehind(argumentsOf(expression)[parameter]) === position,
  );
}
