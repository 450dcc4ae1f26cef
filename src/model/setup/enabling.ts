import { memoize } from "../../support/memoize.ts";
import {
  localKindOf,
  NETWORK_SUPPORT_FUNCTIONS,
  OBJECT_CREATORS,
  SETTING_SPELLINGS,
  SUBOBJECT_CREATORS,
  UNREPLICATED_BASES,
} from "../../unreal/replication.ts";
import { callsNamed } from "../flow/sites.ts";
import type { ClassInfo } from "../symbols/class-info.ts";
import { areConstructorsKnown, familyDeclares, familyOf, outsideBaseOf } from "../symbols/family.ts";
import { typeOf } from "../symbols/types.ts";
import { creationsOf, mayBeInstanceOf, mayMeetInstanceOf } from "./creation.ts";
import { defaultOf, mayTurnOn, ownSettingsOf, type Setting, settingsIn } from "./settings.ts";

/** Why instances of a class do not replicate. */
export type Obstacle =
  /** An actor or component that nothing switches on; `setting` is a constructor's `false`. */
  | { readonly kind: "off"; readonly setting: Setting | undefined }
  /** A plain object that does not declare itself fit for the network. */
  | { readonly kind: "unsupported" }
  | { readonly kind: "local"; readonly description: string };

/** Nothing when the class replicates, and also when its C++ leaves that open. */
export const obstacleToReplicating: (info: ClassInfo) => Obstacle | undefined = memoize(
  (info: ClassInfo): Obstacle | undefined => {
    if (info.declaration.isStruct) return undefined;
    const description = localKindOf(info.ancestry);
    if (description)
      return familyDeclares(info, NETWORK_SUPPORT_FUNCTIONS) ? undefined : { kind: "local", description };
    const base = outsideBaseOf(info);
    if (base === "UObject")
      return familyDeclares(info, NETWORK_SUPPORT_FUNCTIONS) || isDefaultSubobject(info)
        ? undefined
        : { kind: "unsupported" };

    const setting = defaultOf(info, "replicates");
    const startsOff = setting ? !mayTurnOn(setting) : UNREPLICATED_BASES.has(base);
    return startsOff && areConstructorsKnown(info) && !isSwitchedOnLater(info) ? { kind: "off", setting } : undefined;
  },
);

/** Whether a subclass of `base` has switched replication off, to use the same code on one machine alone. */
export function isLocalVariantOf(base: ClassInfo, info: ClassInfo | undefined): boolean {
  if (!info || info === base || !info.isA(base.name)) return false;
  const setting = defaultOf(info, "replicates");
  if (!setting || mayTurnOn(setting) || base.isA(setting.site.fn.className)) return false;
  return !ownSettingsOf(info, "replicates").some(mayTurnOn);
}

/** Whether it is built with its actor, and so has the same name on every machine: the network can address it. */
export function isDefaultSubobject(info: ClassInfo): boolean {
  return creationsOf(info, SUBOBJECT_CREATORS).length > 0;
}

/** Whether the component is made to be set up in Blueprints, each of which has its own Replicates box, and no C++ makes it. */
export function isLeftToBlueprints(info: ClassInfo): boolean {
  const specifiers = info.declaration.annotation?.specifiers;
  const isPlaceable = info.isA("USceneComponent") && specifiers?.get("meta")?.includes("BlueprintSpawnableComponent");
  const isOffered = info.isA("UActorComponent") && (isPlaceable || specifiers?.has("Blueprintable"));
  if (!isOffered || creationsOf(info, [...SUBOBJECT_CREATORS, ...OBJECT_CREATORS]).length > 0) return false;
  return info.isA("USceneComponent") || !mayBeMadeFromClassPointer(info);
}

/** `NewObject<UActorComponent>(Owner, Class)` can make any component below the type that it names. */
function mayBeMadeFromClassPointer(info: ClassInfo): boolean {
  return info.project
    .functionsMentioning("RegisterComponent")
    .flatMap((fn) => callsNamed(fn, "NewObject"))
    .some(({ fn, expression }) => {
      const [type] = expression.typeArguments;
      const given = expression.arguments[1] && typeOf(fn, expression.arguments[1]);
      return type !== undefined && given?.name === "TSubclassOf" && info.isA(given.arguments[0]?.name ?? type.name);
    });
}

/** By a subclass, by one of its own functions, or by whoever makes or holds it. */
function isSwitchedOnLater(info: ClassInfo): boolean {
  const counts = ({ site: { fn } }: Setting): boolean => !fn.isConstructor || !info.isA(fn.className);
  if (familyOf(info).some((member) => ownSettingsOf(member, "replicates").filter(counts).some(mayTurnOn))) return true;
  const isActor = info.isA("AActor");
  return SETTING_SPELLINGS.replicates
    .filter((word) => word.startsWith("SetIs") !== isActor)
    .flatMap((word) => info.project.filesMentioning(word).map((file) => ({ file, word })))
    .flatMap(({ file, word }) =>
      file.functionsWithBodies(file.bodiesMentioning(word, (offset) => hasReceiver(file.cpp.code, offset))),
    )
    .filter((fn) => mayMeetInstanceOf(fn, info))
    .flatMap((fn) => settingsIn(fn, "replicates"))
    .some((setting) => mayTurnOn(setting) && setting.object && mayBeInstanceOf(setting.site.fn, setting.object, info));
}

/** Spares parsing the many constructors that set only their own flag. */
function hasReceiver(code: string, offset: number): boolean {
  return /(?:->|\.)\s*$/.test(code.slice(Math.max(0, offset - 40), offset));
}
