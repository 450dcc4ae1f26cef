// Flags that the server keeps for itself, though shared code happens to test them.
import { isBoolLiteral } from "../../src/facts/cpp/expressions.ts";
import {
  type Property,
  replicatedWritesOf,
  restoresDefault,
  type Site,
  type Write,
  writersOf,
} from "../../src/model/index.ts";

/** The same function takes the change back, so no update could ever carry it. */
export function isTakenBack(property: Property, { site }: Write): boolean {
  return (
    property.type.name === "bool" &&
    writersOf(property).some(
      (other) => runsWhenever(other.site, site) && other.site.order > site.order && restoresDefault(property, other),
    )
  );
}

/** The same function raises a replicated flag of the same object, whose notify tells clients of the event. */
export function hasReplicatedTwin(write: Write): boolean {
  const raisesOwnFlag = ({ values: [value], storage }: Write): boolean =>
    value !== undefined && isBoolLiteral(value, true) && !storage.object;
  return (
    raisesOwnFlag(write) &&
    replicatedWritesOf(write.site.fn).some(
      (twin) => raisesOwnFlag(twin) && twin.property.notify !== undefined && runsWhenever(twin.site, write.site),
    )
  );
}

/** Where the arms of a branch meet again, its condition decides nothing. */
function runsWhenever(one: Site, other: Site): boolean {
  return (
    one.fn === other.fn &&
    one.lambda === other.lambda &&
    one.conditions.every((condition) => condition.kind === "any" || other.conditions.includes(condition))
  );
}
