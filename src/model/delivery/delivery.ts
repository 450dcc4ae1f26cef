import { memoize } from "../../support/memoize.ts";
import { CLIENTS, type Machines, NOWHERE } from "../../unreal/machines.ts";
import { clientsKeptCurrent } from "../../unreal/state.ts";
import type { Write } from "../flow/writes.ts";
import { couldBlueprint } from "../reach/blueprint.ts";
import { reachAt } from "../reach/reach.ts";
import { obstacleToReplicating } from "../setup/enabling.ts";
import { type Registration, registersByItself, registrationOf } from "../setup/registrations.ts";
import { isConstruction } from "../state/replicated-writes.ts";
import { isSentField } from "../state/sent-fields.ts";
import { writersOf } from "../state/writers.ts";
import type { Property } from "../symbols/property.ts";
import { type Use, usesOf } from "./uses.ts";

/** What takes the server's value to clients. */
export type Carrier =
  /** `registration` is absent where the engine registers the property by itself. */
  | { readonly kind: "replication"; readonly registration: Registration | undefined }
  /** A struct's field, which goes wherever the struct is sent. */
  | { readonly kind: "struct" }
  | { readonly kind: "none"; readonly reason: "not-marked" | "not-registered" | "class-not-replicated" };

/** Where a member is produced, how it is carried, and where it is needed. Each part is worked out when asked for. */
export class Delivery {
  constructor(readonly property: Property) {}

  /** Its writes, less those that give a new object its default. */
  get changes(): readonly Write[] {
    return writersOf(this.property).filter(({ site }) => !isConstruction(site.fn));
  }

  /** The machines on which the code shows a change being made. */
  get producedOn(): Machines {
    return this.changes.reduce((machines, { site }) => machines | reachAt(site).proven, NOWHERE);
  }

  get carrier(): Carrier {
    const { property } = this;
    if (property.owner.declaration.isStruct)
      return isSentField(property) ? { kind: "struct" } : { kind: "none", reason: "not-marked" };
    if (!property.isReplicated) return { kind: "none", reason: "not-marked" };
    if (obstacleToReplicating(property.owner)) return { kind: "none", reason: "class-not-replicated" };
    const registration = registrationOf(property);
    return registration || registersByItself(property)
      ? { kind: "replication", registration }
      : { kind: "none", reason: "not-registered" };
  }

  /** The clients whose copy the carrier keeps current. */
  get receivers(): Machines {
    const { carrier } = this;
    if (carrier.kind !== "replication") return carrier.kind === "struct" ? CLIENTS : NOWHERE;
    return clientsKeptCurrent(carrier.registration?.condition ?? "COND_None");
  }

  get uses(): readonly Use[] {
    return usesOf(this.property);
  }

  /** The machines on which the code shows the value deciding something. */
  get neededOn(): Machines {
    return this.uses.reduce((needed, { site, machines }) => needed | (reachAt(site).proven & machines), NOWHERE);
  }

  /** Whether a Blueprint could read it, by the member itself or through a function. */
  get isOpenToBlueprint(): boolean {
    return couldBlueprint.read(this.property) || this.uses.some(({ purpose }) => purpose === "blueprint");
  }
}

export const deliveryOf: (property: Property) => Delivery = memoize((property: Property) => new Delivery(property));
