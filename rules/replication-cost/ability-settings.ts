import type { Call } from "../../src/facts/cpp/syntax.ts";
import {
  ancestryOf,
  type ClassInfo,
  callsNamed,
  familyOf,
  ownSettingsOf,
  type Site,
  settingsIn,
} from "../../src/model/index.ts";
import { SUBOBJECT_CREATORS } from "../../src/unreal/replication.ts";

/** Who a class's ability system serves. A `pawn` may be a player's or an AI's. */
export type AbilityHolder = "player" | "pawn" | "nobody";

const PLAYER_PAWN_NAME = /Player|Hero/;

/** Nothing for an actor that a player may or may not own, such as a weapon. */
export function abilityHolderOf(info: ClassInfo): AbilityHolder | undefined {
  if (info.isA("APlayerState", "APlayerController")) return "player";
  if (info.isA("AGameStateBase")) return "nobody";
  if (!info.isA("APawn")) return undefined;
  // Input that a parent binds says nothing: AI pawns inherit it too.
  const takesInput = [info, ...info.descendants].some(
    (member) =>
      PLAYER_PAWN_NAME.test(member.name) ||
      member
        .definitionsOf("SetupPlayerInputComponent")
        .some((fn) => [...fn.words].some((word) => word.startsWith("Bind"))),
  );
  return takesInput ? "player" : "pawn";
}

/** The class's creation of an ability system whose mode neither it, its family nor the component's class ever sets. */
export function abilitySystemWithoutMode(info: ClassInfo): Site<Call> | undefined {
  const creation = info.constructors
    .flatMap((fn) => callsNamed(fn, ...SUBOBJECT_CREATORS))
    .find(
      ({
        fn,
        expression: {
          typeArguments: [type],
        },
      }) => /Abilit|ASC/.test(type?.name ?? "") && ancestryOf(fn, type).includes("UAbilitySystemComponent"),
    );
  if (!creation) return undefined;
  const typeName = creation.expression.typeArguments[0]?.name ?? "";
  const component = info.project.classNamed(typeName, info.file);
  if (!component && typeName !== "UAbilitySystemComponent") return undefined;
  const isChosen =
    familyOf(info).some(({ functions }) => functions.some((fn) => settingsIn(fn, "abilityMode").length > 0)) ||
    (component?.lineage ?? []).some((member) => ownSettingsOf(member, "abilityMode").length > 0);
  return isChosen ? undefined : creation;
}
