import { CLIENTS, type Machines, NOWHERE, OTHER_CLIENT, OWNING_CLIENT } from "./machines.ts";

/** Conditions under which the server does not keep every client's copy current. Any other reaches all clients. */
const KEPT_CURRENT: ReadonlyMap<string, Machines> = new Map([
  ["COND_OwnerOnly", OWNING_CLIENT],
  ["COND_AutonomousOnly", OWNING_CLIENT],
  ["COND_InitialOrOwner", OWNING_CLIENT],
  ["COND_ReplayOrOwner", OWNING_CLIENT],
  ["COND_SkipOwner", OTHER_CLIENT],
  ["COND_SimulatedOnly", OTHER_CLIENT],
  ["COND_SimulatedOnlyNoReplay", OTHER_CLIENT],
  ["COND_SimulatedOrPhysics", OTHER_CLIENT],
  ["COND_SimulatedOrPhysicsNoReplay", OTHER_CLIENT],
  ["COND_InitialOnly", NOWHERE],
  ["COND_ReplayOnly", NOWHERE],
  ["COND_Custom", NOWHERE],
  ["COND_Never", NOWHERE],
]);

/** The clients whose copy of a property the server keeps current. */
export function clientsKeptCurrent(condition: string): Machines {
  return KEPT_CURRENT.get(condition) ?? CLIENTS;
}

/** They pause a property's replication, which is how a project makes room for prediction. */
export const PAUSING_MACROS: readonly string[] = [
  "DOREPLIFETIME_ACTIVE_OVERRIDE",
  "DOREPLIFETIME_ACTIVE_OVERRIDE_FAST",
  "DOREPCUSTOMCONDITION_SETACTIVE_FAST",
  "DOREPDYNAMICCONDITION_SETCONDITION_FAST",
];

/** Engine callbacks that build, load or edit an object before anything has replicated to it. */
export const CONSTRUCTION_CALLBACK =
  /^(?:PostInitProperties|PostLoad|PostDuplicate|PreSave|Serialize|PostSerialize|NetSerialize|PostEdit\w+|PostActorCreated|OnConstruction|OnRegister|OnComponentCreated|InitializeComponent|(?:Pre|Post)(?:InitializeComponents|RegisterAllComponents))$/;

/** A switch for replication itself, which each machine sets for its own copy. */
export const REPLICATION_SETTING = /^b\w*Rep(?:licate|[A-Z])|NetUpdate/;

/** Calls whose result is an object that no other machine has yet. */
export const CREATING_CALL =
  /^(?:NewObject|DuplicateObject|CreateDefaultSubobject|SpawnActor\w*|BeginDeferredActorSpawnFromClass)$/;

/** Container methods that make room without storing a value. */
export const SIZING_METHOD = /^(?:SetNum\w*|AddDefaulted|AddZeroed|Init)$/;

/** Container methods that change nothing where the value is there already. */
export const SET_INSERTION = /^(?:AddUnique|AddTag|AppendTags)$/;

export const ATTRIBUTE_TYPE = "FGameplayAttributeData";

/** What a machine makes for its own screen, and could not send. */
export const DISPLAY_TYPE = /^U(?:Texture\w*|MaterialInstanceDynamic|\w*Widget)$/;

/** The macros, and the functions of `UNetPushModelHelpers` and of the push model itself. */
export const PUSH_MARK = /^(?:COMPARE_ASSIGN_AND_)?MARK_PROPERTY_DIRTY|^MarkPropertyDirty/;
/** The marks that take the member itself. The others take a name, an index or a reflected property, at run time. */
export const MEMBER_PUSH_MARK = /^COMPARE_ASSIGN_AND_|_FROM_NAME/;
/** `UnrealNetwork.h` does not bring the marks. */
export const PUSH_HEADER = "Net/Core/PushModel/PushModel.h";

export const FAST_ARRAY_BASES: readonly string[] = ["FFastArraySerializer", "FIrisFastArraySerializer"];
export const FAST_ARRAY_ITEM = "FFastArraySerializerItem";
export const ITEM_MARK = "MarkItemDirty";
export const ARRAY_MARK = "MarkArrayDirty";
export const ADDING_METHOD = /^(?:Add|Append|Emplace|Insert|Push)/;
export const REMOVING_METHOD = /^(?:Remove|Empty$|Reset$|Pop$|SetNum)/;

/** How code spells what a member holds before anything sets it. */
export const EMPTY_VALUE =
  /^(?:nullptr|NULL|false|0|0?\.0*f?|NAME_None|INDEX_NONE|TEXT\(""\)|[FT]\w*(?:<.*>)?\(\)|\{\}|\w+::(?:\w*None|Zero\w+|Identity|EmptyTag|GetEmpty\(\)))$/;

/** Types that hold a machine's own plumbing, which could not replicate. */
export const PLUMBING_TYPE =
  /Handle|Delegate|^FOn[A-Z]|Signature|Timeline|Widget|Button|^T(?:Shared|Unique|Function|Queue)|^U(?:Audio|Niagara|ParticleSystem|Decal)Component$|^UMaterialInstanceDynamic$/;
export const UNREPLICABLE_CONTAINER = /^T(?:Map|Set|MultiMap)$/;

/** Settings of character movement that the server and the owner must agree on. None of them replicates. */
export const PREDICTED_MOVEMENT_SETTINGS: readonly string[] = [
  "MaxWalkSpeed",
  "MaxWalkSpeedCrouched",
  "MaxSwimSpeed",
  "MaxFlySpeed",
  "MaxAcceleration",
  "JumpZVelocity",
  "GravityScale",
  "AirControl",
  "GroundFriction",
];

/** A loose tag stays on the machine that adds it. */
export const LOOSE_TAG_ADDITION = "AddLooseGameplayTag";
export const LOOSE_TAG_SETTERS: readonly string[] = [
  LOOSE_TAG_ADDITION,
  "SetLooseGameplayTagCount",
  "AddReplicatedLooseGameplayTag",
  "SetReplicatedLooseGameplayTagCount",
  "AddMinimalReplicationGameplayTag",
];
export const TAG_QUERIES: readonly string[] = ["HasMatchingGameplayTag", "GetTagCount", "GetGameplayTagCount"];

/** They draw from a generator that each machine seeds for itself. A stream's methods of the same names do not. */
export const RANDOM_CALLS: readonly string[] = [
  ...["Rand", "FRand", "RandRange", "FRandRange", "RandHelper", "RandBool", "VRand", "VRandCone", "RandPointInBox"],
  ...["RandomUnitVector", "RandomUnitVectorInConeInDegrees", "RandomUnitVectorInConeInRadians"],
  ...["RandomInteger", "RandomIntegerInRange", "RandomFloatInRange"],
];
export const TRACE_CALL = /^(?:Line|Sphere|Box|Capsule)Trace(?:Single|Multi)|^Sweep(?:Single|Multi)By/;
