import type { TypeName } from "../facts/cpp/type-name.ts";

/** What a client sends, as far as it decides which check is needed. */
export type DataKind =
  /** A bool, enum, tag or preference: every value is one that an honest client can send. */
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
    /^U(?:Anim(?:Montage|Sequence\w*)|Sound\w+|Material\w*|Texture\w*|(?:Static|Skeletal)Mesh|\w+(?:Data|Asset|Definition))$/,
    "asset",
  ],
  [/^FHitResult$/, "hit"],
  [/^FGameplayAbilityTargetData/, "target-data"],
  [/^T(?:Array|Set)$/, "list"],
  [/^[AUI][A-Z]/, "object"],
];

const ANGLE_NAME = /Yaw|Pitch|(?<!Dice|Die|Loot|Damage|Attack|Crit|Random)Roll(?![a-z]|Result|Count)|Angle|Heading/;
const PREFERENCE_NAME = /Sensitivity|FieldOfView|FOV|Fov$/;
/** How an animation is played, where any value only changes how the sender looks. */
const PLAYBACK_NAME = /Blend(?:In|Out|Time)|(?:Montage|Anim|Start|Next|^In|^)Section(?:Name)?$/;
export const PLACE_NAME = /(?:Location|Position|Pos|Point|Target|Origin|Start|End)$/;
const DIRECTION_NAME =
  /(?:Dir|Direction|Normal|Forward|Input|InputValue|InputVector|Axis)$|^(?:In|New|Client)?(?:Aim|Look)(?![a-z])/;

export function dataKindOf(type: TypeName | undefined, name: string): DataKind {
  if (/^b[A-Z]/.test(name) || /\bE[A-Z]\w*::Type\b/.test(type?.text ?? "")) return "choice";
  const kind = KINDS_BY_TYPE.find(([pattern]) => pattern.test(type?.name ?? ""))?.[1] ?? "record";
  const capitalised = name.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  if (kind === "number" && PREFERENCE_NAME.test(capitalised)) return "choice";
  if ((kind === "number" || type?.name === "FName") && PLAYBACK_NAME.test(capitalised)) return "choice";
  if (kind === "number" && ANGLE_NAME.test(capitalised) && !/Speed|Rate/i.test(name)) return "direction";
  return kind === "position" && DIRECTION_NAME.test(capitalised) && !PLACE_NAME.test(name) ? "direction" : kind;
}

/** The parts of the engine's structs, by field or accessor. */
export const ENGINE_FIELD_TYPES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    FVector: "Location ImpactPoint TraceStart TraceEnd GetOrigin GetEndPoint GetLocation GetTranslation",
    FVector_NetQuantizeNormal: "Normal ImpactNormal",
    FRotator: "GetRotation Rotator",
    float: "X Y Z Distance Time EventMagnitude",
    FName: "BoneName",
    "AActor*": "GetActor Actor FetchActor",
    "UPrimitiveComponent*": "GetComponent Component",
    "TWeakObjectPtr<UPhysicalMaterial>": "PhysMaterial",
    "TArray<AActor*>": "GetActors TargetActorArray GetActorsFromTargetData GetAllActorsFromTargetData",
    FHitResult: "HitResult GetHitResult GetHitResultFromTargetData HitObjectHandle",
  }).flatMap(([type, names]) => names.split(" ").map((name) => [name, type] as const)),
);

/** Where the crosshair points: the client's to choose, like a look direction, but with a range. */
export const AIM_POINT_NAME = /HitTarget|Crosshair|Cursor|Mouse|(?:Aim|Look)(?![a-z])/;
export const KEY_NAME = /(?:Id|ID|Name|Key)(?:s|List)?$/;
export const INDEX_NAME = /(?:Index|Idx|Slot)$|^(?:index|idx|slot)$/;
/** A place that the player is sent to, however far away it is. */
export const DESTINATION_NAME = /Spawn|Respawn|Revive|Teleport|Warp|(?:Save|Check)_?[Pp]oint/;
/** What an order or an attack is aimed at, which is not meant to be the sender's own. */
export const TARGET_NAME = /Target|Destination|Enemy|Victim/;
export const INTERVAL_NAME = /(?:Interval|Period)$/;
export const PRICE_NAME = /Price|Cost(?![a-z])/;
export const TIME_STEP_NAME = /Delta(?:Time|Seconds|T$)|TimeStep|^dt$/i;
export const VELOCITY_NAME = /Velocity|Speed|Impulse|Force|Accel/i;
/** A member that holds where the player is or how fast it goes, and not merely some place in the world. */
export const MOVEMENT_MEMBER =
  /^(?:(?:Last|Current|Server|Replicated|Verified|Valid|Known|Accepted|Client|Player|Authoritative)*(?:Location|Position|Velocity|Transform)|Max(?:Walk|Fly|Swim|CustomMovement)?Speed(?:Crouched)?|JumpZVelocity|MaxAcceleration)$/;

/** Code with such a word gives orders to a pawn that the computer controls. */
export const AI_ORDER_WORD = /AIController|Blackboard/;
/** Code with such a word tells one player's things from another's. */
export const ALLEGIANCE_WORD = /GetOwner|Own(?:s|ed|ing)|Team|Faction/;

/** A number or enum that is named so may say whose an object is. */
export const IDENTITY_WORD = /Own|Team|Faction|Side|Player|User|Party|Squad|Guild|Group|Holder|Instigator/;

/** Words for what lag can change between a client's request and its arrival. */
export const GAME_STATE_NAME =
  /Ammo|Cool[Dd]own|Stamina|Mana(?![a-z])|Energy|Health|Gold|Money|Coins|Credits|Currency|Charges|Rounds|Bullets|Reloading|Stunned|Dead(?![a-z])|Alive|CombatState|TimeSince|InClip|InMag|Last(?:Fire|Shot|Use|Attack)|(?:Last|Next)\w*Time|^b?Can[A-Z]/;
/** A validator must not test these, nor timers, footing or a count of recent requests. */
export const LAGGING_NAME = new RegExp(
  `${GAME_STATE_NAME.source}|^IsTimerActive|^GetTimerRemaining|^IsFalling|^IsMovingOnGround|This(?:Second|Frame|Window)|(?:Call|Request|R[Pp][Cc])Count`,
);
/** A client's test of these needs a twin on the server, and so does its test of a right. */
export const GATE_NAME = new RegExp(`${GAME_STATE_NAME.source}|Admin|Moderator|Permission|HasKey|Unlocked`);
/** Tuning, which lag leaves alone. */
export const SETTING_NAME =
  /Max|Min(?![a-z])|Cost|Price|Default|Duration|Capacity|Limit|Per[A-Z]|Class$|Type$|Comp(?:onent)?$|^[A-Z_]+$/;

/** A constructor that sets one of these, or creates one of those senses, makes its pawn for an AI. */
export const AI_SETTINGS: readonly string[] = ["AutoPossessAI", "AIControllerClass"];
export const AI_SENSES: readonly string[] = ["UPawnSensingComponent", "UAIPerceptionComponent"];
export const AI_DRIVER = /^(?:AAIController$|UBT(?:Task|Service))/;
/** A pawn with one of these is one that a player may possess. */
export const PLAYER_INPUT_WORDS: readonly string[] = [
  ...["BindAction", "BindAxis", "BindKey", "BindNativeAction", "BindAbilityActions", "AddMappingContext"],
  ...["AutoPossessPlayer", "UCameraComponent"],
];

/** Without one of these, an RPC on a plain object runs on the machine that calls it. */
export const RPC_ROUTING_FUNCTIONS: readonly string[] = [
  "GetFunctionCallspace",
  "CallRemoteFunction",
  "IsSupportedForNetworking",
];
