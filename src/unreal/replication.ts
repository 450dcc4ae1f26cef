/** Each replication setting of an actor or component, by the members and setters that spell it. */
export const SETTING_SPELLINGS = {
  replicates: ["bReplicates", "SetReplicates", "SetIsReplicated", "SetIsReplicatedByDefault"],
  movement: ["bReplicateMovement", "SetReplicateMovement", "SetReplicatingMovement"],
  dormancy: ["NetDormancy", "SetNetDormancy"],
  alwaysRelevant: ["bAlwaysRelevant"],
  ownerOnly: ["bOnlyRelevantToOwner"],
  ownerRelevancy: ["bNetUseOwnerRelevancy"],
  cullDistance: ["NetCullDistanceSquared", "SetNetCullDistanceSquared"],
  abilityMode: ["ReplicationMode", "SetReplicationMode"],
} as const;

export type SettingKind = keyof typeof SETTING_SPELLINGS;

const GRAPH_BASE = "UReplicationGraph";
export const GRAPH_INSTALLER = "CreateReplicationDriverDelegate";
export const RELEVANCY_FUNCTION = "IsNetRelevantFor";

/** A change to code with one of these words touches how, or how far, something replicates. */
export const REPLICATION_SETTING_WORDS: readonly string[] = [
  ...Object.values(SETTING_SPELLINGS).flat(),
  GRAPH_BASE,
  GRAPH_INSTALLER,
  RELEVANCY_FUNCTION,
];

export const DEFAULT_CULL_METRES = 150;
export const UNITS_PER_METRE = 100;

/** Engine bases that are known to start with replication off. Of any other, such as a plugin's, nothing is assumed. */
export const UNREPLICATED_BASES: ReadonlySet<string> = new Set(
  `AActor AInfo AStaticMeshActor ATriggerBase ATriggerBox ATriggerSphere ATriggerCapsule AVolume APlayerStart
  UActorComponent USceneComponent UPrimitiveComponent UMeshComponent UStaticMeshComponent USkeletalMeshComponent
  UShapeComponent UBoxComponent USphereComponent UCapsuleComponent UCameraComponent USpringArmComponent
  UWidgetComponent UMovementComponent UPawnMovementComponent UProjectileMovementComponent
  UGameFrameworkComponent UPawnComponent UControllerComponent UPlayerStateComponent UGameStateComponent`.split(/\s+/),
);

/** Kinds of object that stay on the machine that made them, whatever their settings. Each completes "is ...". */
const LOCAL_KINDS: ReadonlyMap<string, string> = new Map([
  ["UWidget", "a widget"],
  ["AHUD", "a HUD"],
  ["AGameModeBase", "a game mode"],
  ["AGameSession", "a game session"],
  ["AAIController", "an AI controller"],
  ["UAnimInstance", "an animation instance"],
  ["UGameInstance", "a game instance"],
  ["USubsystem", "a subsystem"],
  ["ULocalPlayer", "a local player"],
  ["USaveGame", "a save game"],
  ["UMaterialInstanceDynamic", "a dynamic material instance"],
]);

export function localKindOf(ancestry: readonly string[]): string | undefined {
  return ancestry.map((name) => LOCAL_KINDS.get(name)).find(Boolean);
}

/** An override of one of these lets a plain object be referred to, or send RPCs, over the network. */
export const NETWORK_SUPPORT_FUNCTIONS: readonly string[] = [
  "IsSupportedForNetworking",
  "IsNameStableForNetworking",
  "IsFullNameStableForNetworking",
  "CallRemoteFunction",
];

/** A class with one of these specifiers, or used beside one of these words, may be an asset or part of one. */
export const ASSET_SPECIFIERS: readonly string[] = ["EditInlineNew", "DefaultToInstanced", "Const"];
export const ASSET_WORDS: readonly string[] = [
  "GetDefault",
  "GetMutableDefault",
  "GetDefaultObject",
  "LoadObject",
  "SupportedClass",
];

/** Actors that the engine gives an owning connection. */
export const CONNECTED_ACTORS: readonly string[] = ["APawn", "AController", "APlayerState", "AOnlineBeacon"];
export const CONNECTION_FUNCTIONS: readonly string[] = ["GetNetConnection", "GetNetOwner", "GetNetOwningPlayer"];

export const SUBOBJECT_CREATORS: readonly string[] = ["CreateDefaultSubobject", "CreateOptionalDefaultSubobject"];
/** What these make has no name that another machine knows. */
export const OBJECT_CREATORS: readonly string[] = ["NewObject", "DuplicateObject"];
/** Calls that spawn an actor, with the position of the owner among their arguments; the rest take spawn parameters. */
export const SPAWN_OWNER_POSITIONS: ReadonlyMap<string, number | undefined> = new Map([
  ["SpawnActor", undefined],
  ["SpawnActorAbsolute", undefined],
  ["SpawnActorDeferred", 2],
  ["BeginDeferredActorSpawnFromClass", 4],
]);

/** Assets and components that only decide how something looks or sounds. */
export const COSMETIC_TYPE =
  /^U(?:Material(?:Interface|Instance\w*)?|Texture(?:2D)?|ParticleSystem(?:Component)?|Niagara(?:System|Component)|Sound(?:Base|Cue|Wave)|AudioComponent|DecalComponent)$/;

/** A project's own flag for running with or without its replication graph. */
export const GRAPH_SWITCH = /\bb(?:Disable|Enable|Use)Rep(?:lication)?Graph\b/g;

/** It holds only for an actor that is placed in the level. */
export const INITIAL_DORMANCY = "DORM_Initial";
export const DORMANT_STATES: readonly string[] = [INITIAL_DORMANCY, "DORM_DormantAll"];
/** After one of these, a dormant actor sends its changes. */
export const DORMANCY_FLUSHES: readonly string[] = ["FlushNetDormancy", "ForceNetUpdate", "SetNetDormancy"];

export const SUBOBJECT_REGISTRATION = "AddReplicatedSubObject";
/** Without it, which is the default, the engine does not read what was registered. */
export const SUBOBJECT_LIST_FLAG = "bReplicateUsingRegisteredSubObjectList";
/** Each takes the object, or a list of them, first. */
export const SUBOBJECT_SENDERS: readonly string[] = [
  SUBOBJECT_REGISTRATION,
  "AddActorComponentReplicatedSubObject",
  "ReplicateSubobject",
  "ReplicateSubobjectList",
];

/** An actor with one of these is there to be seen. */
export const VISIBLE_COMPONENTS: readonly string[] = [
  "UStaticMeshComponent",
  "USkeletalMeshComponent",
  "UNiagaraComponent",
  "UParticleSystemComponent",
  "UDecalComponent",
  "UProjectileMovementComponent",
];
/** Only an actor that replicates passes on what these set. */
export const HOLDING_CALLS: readonly string[] = ["AttachToComponent", "AttachToActor", "SetOwner"];
export const ACTOR_MOVES: readonly string[] = [
  "SetActorLocation",
  "SetActorRotation",
  "SetActorLocationAndRotation",
  "SetActorTransform",
  "AddActorWorldOffset",
  "AddActorLocalOffset",
  "AddActorWorldRotation",
  "AddActorLocalRotation",
];
