import { type Write, writesOf } from "../flow/writes.ts";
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
