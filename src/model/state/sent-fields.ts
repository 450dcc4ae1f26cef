import type { TypeName } from "../../facts/cpp/type-name.ts";
import { type Write, writesOf } from "../flow/writes.ts";
import type { ClassInfo } from "../symbols/class-info.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";

/** Whether a struct's field goes over the wire with it: by reflection, or through the struct's own serialiser. */
export function isSentField(field: Property): boolean {
  const serialisers = field.owner.definitionsOf("NetSerialize");
  if (serialisers.length > 0) return serialisers.some(({ words }) => words.has(field.name));
  return field.declaration.annotation !== undefined && !field.hasSpecifier("NotReplicated");
}

/** Whether a write inside `outer` changes something that is sent, and not the local bookkeeping of a struct. */
export function changesWhatIsSent({ storage: { fields }, method }: Write, outer: Property): boolean {
  const inner = fields.slice(fields.findIndex(({ property }) => property === outer) + 1);
  return inner.every(({ property }) => !property || isSentField(property)) && (!method || maySendChange(method));
}

/** A method with no write of its own makes the change through another. */
function maySendChange(method: FunctionInfo): boolean {
  const written = writesOf(method).flatMap(({ storage }) =>
    storage.variable || storage.object ? [] : [storage.fields],
  );
  const isSent = written.some((fields) => fields.every(({ property }) => !property || isSentField(property)));
  return isSent || written.length === 0;
}

/** The repository's structs that go over the wire in a member, however deep, through arrays too. */
export function structsSentIn(property: Property): ClassInfo[] {
  const structs = new Set(classesHeldBy(property).filter(isStruct));
  for (const struct of structs) {
    const inner = struct.properties.filter(isSentField).flatMap(classesHeldBy);
    for (const next of [...struct.bases, ...inner].filter(isStruct)) structs.add(next);
  }
  return [...structs];
}

/** The repository's classes whose instances a member holds or points at, itself or as an array's elements. */
export function classesHeldBy({ type, project, owner }: Property): ClassInfo[] {
  const held = (inner: TypeName): ClassInfo[] => {
    if (/^T(?:Array|(?:Weak)?ObjectPtr)$/.test(inner.name)) return inner.arguments.flatMap(held);
    const info = project.classNamed(inner.name, owner.file);
    return info ? [info] : [];
  };
  return held(type);
}

function isStruct({ name }: ClassInfo): boolean {
  return name.startsWith("F");
}
