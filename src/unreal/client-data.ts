import type { TypeName } from "../facts/cpp/type-name.ts";
import { isNamedAsDirection } from "./conventions/client-data.ts";

/** What a client sends, as far as it decides which check is needed. */
export type DataKind =
  /** A bool, enum, tag or colour: every value is one that an honest client can send. */
  | "choice"
  | "direction"
  | "number"
  | "position"
  | "text"
  | "object"
  /** A class or other content, which nobody owns. */
  | "asset"
  | "hit"
  | "target-data"
  | "list"
  | "record";

export const TARGET_DATA_HANDLE = "FGameplayAbilityTargetDataHandle";

const KINDS_BY_TYPE: readonly (readonly [RegExp, DataKind])[] = [
  [/^(?:bool|E[A-Z]\w*|TEnumAsByte|FGameplayTag(?:Container)?|F(?:Linear)?Color)$/, "choice"],
  [/^F(?:PredictionKey|GameplayAbilitySpecHandle|GameplayAbilityActivationInfo)$/, "choice"],
  [/^F(?:Rotator\w*|Quat\w*|Vector_NetQuantizeNormal)$/, "direction"],
  [/^(?:u?int\d*|float|double|long|short|unsigned|FFloat16)$/, "number"],
  [/^F(?:Vector\w*|Transform\w*|RepMovement)$/, "position"],
  [/^F(?:String|Text|Name)$/, "text"],
  [/^(?:TSubclassOf|TSoft(?:Object|Class)Ptr|FSoft(?:Object|Class)Path|UClass)$/, "asset"],
  [
    /^U(?:Anim(?:Montage|Sequence\w*)|AnimationAsset|Sound\w+|AkAudioEvent|(?:Niagara|Particle)System|Material\w*|Texture\w*|(?:Static|Skeletal)Mesh|\w+(?:Data|Asset|Definition))$/,
    "asset",
  ],
  [/^FHitResult$/, "hit"],
  [/^FGameplayAbilityTargetData/, "target-data"],
  [/^T(?:Array|Set)$/, "list"],
  [/^[AUI][A-Z]/, "object"],
];

export function dataKindOf(type: TypeName | undefined, name: string): DataKind {
  const isBitField = /^b[A-Z]/.test(name) && /^(?:uint\d+)?$/.test(type?.name ?? "");
  if (isBitField || /\bE[A-Z]\w*::Type\b/.test(type?.text ?? "")) return "choice";
  const kind = KINDS_BY_TYPE.find(([pattern]) => pattern.test(type?.name ?? ""))?.[1] ?? "record";
  return kind === "position" && isNamedAsDirection(name) ? "direction" : kind;
}

/** Content that only looks or sounds like something. */
export const PRESENTATION_ASSET =
  /\bU(?:Anim(?:Montage|Sequence\w*|ationAsset|Instance)|Sound\w+|Material\w*|Texture\w*|(?:Static|Skeletal)Mesh|(?:Niagara|Particle)System|AkAudioEvent|CameraShakeBase|UserWidget)\b/;
/** A number that is put into one of these is an angle, and no size of it does harm. */
export const ANGLE_FIELD = /^(?:Yaw|Pitch|Roll)$/;
/** What is made from a number as one of these keeps nothing of its size. */
export const UNSCALED_TYPE = /^F(?:Rotator|Quat|RandomStream|(?:Linear)?Color)$/;

/** The parts of the engine's structs, by field or accessor. */
export const ENGINE_FIELD_TYPES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    FVector: "Location ImpactPoint TraceStart TraceEnd GetOrigin GetEndPoint GetLocation GetTranslation",
    FVector_NetQuantizeNormal: "Normal ImpactNormal",
    FRotator: "GetRotation Rotator",
    float: "X Y Z Distance Time EventMagnitude",
    FName: "BoneName",
    "AActor*": "GetActor Actor FetchActor Target Instigator",
    "UPrimitiveComponent*": "GetComponent Component",
    "TWeakObjectPtr<UPhysicalMaterial>": "PhysMaterial",
    "TArray<AActor*>": "GetActors TargetActorArray GetActorsFromTargetData GetAllActorsFromTargetData",
    FGameplayAbilityTargetDataHandle: "TargetData",
    FHitResult: "HitResult GetHitResult GetHitResultFromTargetData HitObjectHandle",
  }).flatMap(([type, names]) => names.split(" ").map((name) => [name, type] as const)),
);

/** Without one of these, an RPC on a plain object runs on the machine that calls it. */
export const RPC_ROUTING_FUNCTIONS: readonly string[] = [
  "GetFunctionCallspace",
  "CallRemoteFunction",
  "IsSupportedForNetworking",
];

export const EVENT_DATA = "FGameplayEventData";
/** Under these two policies the server turns down a client's request to start the ability. */
export const REFUSES_CLIENT_ACTIVATION = /NetSecurityPolicy::ServerOnly(?:Execution)?\b/;

/** The engine's Server RPCs that take arguments, by class and without the `Server` that each name starts with. */
const SERVER_RPCS = {
  APlayerController:
    "AcknowledgePossession BlockPlayer Camera ChangeName ExecRPC MutePlayer SetSpectatorLocation SetSpectatorWaiting " +
    "UnblockPlayer UnmutePlayer UpdateCamera UpdateMultipleLevelsVisibility ViewSelf",
  UAbilitySystemComponent:
    "AbilityRPCBatch CancelAbility CurrentMontageJumpToSectionName CurrentMontageSetNextSectionName " +
    "CurrentMontageSetPlayRate EndAbility SetInputPressed SetInputReleased SetReplicatedEvent " +
    "SetReplicatedEventWithPayload SetReplicatedTargetData TryActivateAbility TryActivateAbilityWithEventData",
};
export const ENGINE_SERVER_RPCS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries(SERVER_RPCS).map(([base, names]) => [base, names.split(" ").map((name) => `Server${name}`)]),
);
/** A character's moves, which the movement component replays and corrects. */
export const MOVEMENT_RPC = /^ServerMove(?:Packed|Old|NoBase|Dual\w*)?$/;
