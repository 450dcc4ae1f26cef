// Whether a member's `Replicated` specifier does anything, and whether anybody misses it when it does not.
import { memoize } from "../../support/memoize.ts";
import { CLIENTS, DEDICATED_SERVER, NOWHERE, OTHER_CLIENT } from "../../unreal/machines.ts";
import { localKindOf } from "../../unreal/replication.ts";
import { ATTRIBUTE_TYPE } from "../../unreal/state.ts";
import { deliveryOf } from "../delivery/delivery.ts";
import { couldBlueprint } from "../reach/blueprint.ts";
import { reachAt } from "../reach/reach.ts";
import { obstacleToReplicating } from "../setup/enabling.ts";
import { isListKnown, registersByItself, registrationOf } from "../setup/registrations.ts";
import type { Property } from "../symbols/property.ts";

/** It is a plain member whatever it is marked: its class never leaves the machine, or nothing registers it. */
export const isNeverSent: (property: Property) => boolean = memoize((property: Property) => {
  const { owner } = property;
  if (owner.declaration.isStruct) return false;
  if (localKindOf(owner.ancestry)) return obstacleToReplicating(owner) !== undefined;
  return registersByItself(property) === false && !registrationOf(property) && isListKnown(owner);
});

/** Whether C++ changes it on the server, and other players' machines do not make the change for themselves. */
function isChangedByServer(property: Property): boolean {
  const { owner } = property;
  const { changes, producedOn } = deliveryOf(property);
  if (localKindOf(owner.ancestry) && producedOn & CLIENTS) return false;
  // A client that writes a plain object may be writing one of its own making.
  const others = owner.isA("AController") ? CLIENTS : owner.isA("AActor", "UActorComponent") ? OTHER_CLIENT : NOWHERE;
  return changes.some(({ site }) => reachAt(site).possible & DEDICATED_SERVER && !(reachAt(site).proven & others));
}

/** Whether the server can change it during play, and a client's C++ or a Blueprint can read it. */
export function isWantedOnClients(property: Property): boolean {
  const { changes, uses, isOpenToBlueprint } = deliveryOf(property);
  const isLeftToAssets =
    changes.length === 0 && couldBlueprint.write(property) && !localKindOf(property.owner.ancestry);
  const canChange = property.type.name === ATTRIBUTE_TYPE || isLeftToAssets || isChangedByServer(property);
  return canChange && (isOpenToBlueprint || uses.some(({ machines }) => machines & CLIENTS));
}
