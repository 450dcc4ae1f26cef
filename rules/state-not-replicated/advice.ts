import { lifetimeFunctionOf, type Property } from "../../src/model/index.ts";
import { code, list } from "../../src/support/prose.ts";
import { OTHER_CLIENT, SERVER } from "../../src/unreal/machines.ts";
import { CLIENT_SIDE_CALLBACKS } from "../../src/unreal/presentation.ts";
import { LIFETIME_FUNCTION } from "../../src/unreal/registration.ts";
import { UNREPLICABLE_CONTAINER } from "../../src/unreal/state.ts";
import { unmarkedFieldsOf } from "./struct-fields.ts";
import type { UnsentState } from "./unsent-state.ts";

/** How to get a plain member's value to the clients that need it. */
export function adviseOnMember(property: Property, state: UnsentState): string {
  const { type, owner } = property;
  if (owner.isA("UAnimInstance"))
    return "An animation instance cannot replicate. Keep the value in a replicated member of the pawn, and read it from there.";
  if (UNREPLICABLE_CONTAINER.test(type.name))
    return `A ${code(type.name)} cannot replicate: keep what clients need in a replicated array, or fill it on every machine.`;
  const twin = type.isPointer && CLIENT_SIDE_CALLBACKS.get(state.path?.route.start.name ?? "");
  if (twin) return `Set it in ${twin.world.map(code).join(" or ")} as well, which clients run.`;
  const { route } = state.need?.path ?? {};
  const isJustSent = route?.start.rpc && route.start.owner === owner;
  const argument = isJustSent
    ? ` If it changes just before ${code(route.start.symbol)} is sent, pass it as an argument instead: the RPC can arrive first.`
    : "";
  return `${howToReplicate(property, state)}${argument}`;
}

function howToReplicate(property: Property, { victims, producers }: UnsentState): string {
  const { name, owner, declaration } = property;
  const mark = declaration.annotation ? "Add `Replicated` to its `UPROPERTY`," : "Mark it `UPROPERTY(Replicated)`";
  const registration =
    victims === OTHER_CLIENT
      ? `DOREPLIFETIME_CONDITION(${owner.name}, ${name}, COND_SkipOwner);`
      : `DOREPLIFETIME(${owner.name}, ${name});`;
  const place = `${lifetimeFunctionOf(owner) ? "" : "an override of "}${code(LIFETIME_FUNCTION)}`;
  const fields = unmarkedFieldsOf(property).map((field) => code(field.name));
  return [
    `${mark} and add ${code(registration)} to ${place}.`,
    ...(fields.length > 0 ? [`Give ${list(fields)} a \`UPROPERTY\` too.`] : []),
    ...((producers & SERVER) === SERVER ? [] : ["Have the owner send each change by Server RPC."]),
  ].join(" ");
}
