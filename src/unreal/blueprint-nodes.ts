// What the engine's own Blueprint nodes do, by the names under which an asset stores them.

export const TICK_EVENTS: readonly string[] = ["ReceiveTick", "Tick", "BlueprintUpdateAnimation"];
/** The kinds of node that a player's input fires, on that player's own machine. */
export const INPUT_NODE = /^(?:Input(?:Action|Key|Touch|AxisEvent|AxisKeyEvent|VectorAxisEvent)|EnhancedInputAction)$/;
/** An axis fires on every frame, even at rest. */
export const AXIS_NODE = /AxisEvent$|AxisKeyEvent$/;
/** The macros and nodes that have these inputs only note the fact, and run nothing from them. */
export const IDLE_INPUTS: readonly string[] = ["Reset", "Open", "Close", "Toggle", "Break", "Stop", "SetNewTime"];
/** What follows one of these runs later, and less often than what leads to it. */
export const WAITING_NODE = /^(?:Delay|RetriggerableDelay|DoOnce|Do N|DoN)$/;
/** They run what follows them each time, for as long as their input is there. */
export const UNCONDITIONAL_MACRO = /^(?:IsValid|FlipFlop|(?:Reverse)?For(?:Each)?Loop(?:WithBreak)?)$/;

export const AUTHORITY_SWITCH = "Switch Has Authority";
export const AUTHORITY_TEST = /^(?:(?:K2_)?HasAuthority|IsServer|IsDedicatedServer)$/;
export const LOCAL_CONTROL_TEST = /^IsLocal(?:lyControlled|Controller|PlayerController)$/;

/** Their result is made of their inputs alone. */
export const MATH_LIBRARY = "/Script/Engine.KismetMathLibrary";
export const CARRYING_NODE = /^(?:Knot|(?:Break|Make)(?:Struct|Array)|DynamicCast|Select|GetArrayItem)$/;
/** The server's own values are picked, and the picker goes no further. */
export const PICKING_INPUT = /^(?:Index|Dimension \d|bPickA|bSelectA)$/;
export const CLAMP = /^F?(?:Clamp\w*|Min|MapRangeClamped)$|^Vector_ClampSize/;
/** Their result has a size of its own, whatever the size of their input. */
export const SCALE_FREE =
  /^(?:Normal\w*|Vector_Normal\w*|Sign\w+|Get(?:Forward|Right|Up)Vector|\w+Rotat(?:or|ion)|(?:Deg)?(?:Sin|Cos))$/;
export const HIT_BREAKER = "BreakHitResult";

export const SPAWN_NODE = /^SpawnActor(?:FromClass)?$/;
export const DESTROY_ACTOR = "K2_DestroyActor";
export const REPLICATION_SWITCHES: readonly string[] = ["SetReplicates", "SetIsReplicated"];
/** Engine bases that start with replication on. */
export const REPLICATED_BASES: readonly string[] = ["APawn", "APlayerController", "APlayerState", "AGameStateBase"];
export const NUMBER_CATEGORIES: readonly string[] = ["int", "int64", "float", "double", "real"];

/** The file that holds a class such as `/Game/Doors/BP_Door.BP_Door_C`, in lower case. C++ classes have none. */
export function assetFileOf(classPath: string): string | undefined {
  const [asset = ""] = classPath.split(".");
  return asset.startsWith("/Script/") ? undefined : `${asset.split("/").at(-1)}.uasset`.toLowerCase();
}

/** Calls whose result stays on a component until something changes it, and which the engine does not replicate. */
export const LASTING_SETTER =
  /^Set(?:StaticMesh|SkeletalMesh(?:Asset)?|SkinnedAsset\w*|AnimInstanceClass|Material(?:ByName)?|ActorEnableCollision|Collision(?:Enabled|ProfileName|ResponseTo\w+)|Visibility|HiddenInGame|(?:AllBodies)?SimulatePhysics|Intensity|LightColor)$|^ToggleVisibility$/;
/** The movement settings that a client predicts with, none of which replicates. */
export const LASTING_PROPERTY =
  /^(?:Max(?:Walk|Fly|Swim)Speed\w*|MaxAcceleration|JumpZVelocity|GravityScale|AirControl)$/;
/** What follows one of these runs after a wait. */
export const TIMING_NODE = /Delay|^CreateProxyObjectForPlayMontage$/;

/** To be compared with `assetFileOf`: the engine ignores case. */
export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).toLowerCase();
}
