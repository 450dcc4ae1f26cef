// What the authority table and the review's surface call a class's layer and a property's audience.
import { type ClassInfo, type Property, registrationOf } from "../../model/index.ts";
import { describeAudience } from "../../unreal/registration.ts";

/** By base class, most specific first. */
export const LAYERS: ReadonlyMap<string, string> = new Map([
  ["AGameModeBase", "GameMode"],
  ["AGameStateBase", "GameState"],
  ["APlayerState", "PlayerState"],
  ["AController", "Controller"],
  ["APawn", "Pawn"],
  ["AActor", "Actor"],
  ["UActorComponent", "Component"],
  ["UAttributeSet", "AttributeSet"],
  ["UGameplayAbility", "Ability"],
  ["UObject", "Object"],
]);

export function layerOf(info: ClassInfo): string {
  return [...LAYERS].find(([base]) => info.isA(base))?.[1] ?? "Object";
}

export function audienceOf(property: Property): string {
  const registration = registrationOf(property);
  if (!registration) return "not registered";
  const audience = describeAudience(registration.condition);
  // Whatever the condition, no other client has the controller.
  const isPrivate = audience === "everyone" && property.owner.isA("APlayerController", "UControllerComponent");
  return isPrivate ? describeAudience("COND_OwnerOnly") : audience;
}
