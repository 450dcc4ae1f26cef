export type PairKind =
  | "ability"
  | "effect"
  | "attribute-set"
  | "cue"
  | "cue-path"
  | "loose-tag"
  | "replicated-tag"
  | "listener"
  | "raw-delegate"
  | "weak-delegate"
  | "lambda-timer"
  | "input-context"
  | "subobject"
  | "configured";

/** Something that code adds, and the calls that take it away again. */
export interface Pair {
  readonly kind: PairKind;
  readonly add: readonly string[];
  /** Each takes away the one thing that it is given. The first is the one to advise. */
  readonly remove: readonly string[];
  /** Each takes away everything, or whatever fits a query. */
  readonly sweep: readonly string[];
  /** What tells one addition from another: the handle that it returns, its first argument, or either of those. */
  readonly identity: "handle" | "argument" | "either" | "delegate";
}

function pair(kind: PairKind, identity: Pair["identity"], add: string, remove: string, sweep = ""): Pair {
  const names = (text: string): string[] => text.split(" ").filter(Boolean);
  return { kind, identity, add: names(add), remove: names(remove), sweep: names(sweep) };
}

/** They add a loose tag when the count is a positive constant, and otherwise may remove it. */
export const COUNT_SETTERS: readonly string[] = ["SetLooseGameplayTagCount", "SetTagMapCount"];
const DELEGATE_REMOVALS = "Remove RemoveAll RemoveDynamic Clear UnregisterGameplayTagEvent";

export const ENGINE_PAIRS: readonly Pair[] = [
  pair(
    "ability",
    "handle",
    "GiveAbility K2_GiveAbility",
    "ClearAbility SetRemoveAbilityOnEnd",
    "ClearAllAbilities ClearAllAbilitiesWithInputID",
  ),
  pair(
    "effect",
    "handle",
    "ApplyGameplayEffectToSelf ApplyGameplayEffectToTarget ApplyGameplayEffectToOwner ApplyGameplayEffectSpecToSelf " +
      "ApplyGameplayEffectSpecToTarget ApplyGameplayEffectSpecToOwner BP_ApplyGameplayEffectToSelf " +
      "BP_ApplyGameplayEffectToTarget BP_ApplyGameplayEffectToOwner",
    "RemoveActiveGameplayEffect BP_RemoveGameplayEffectFromOwnerWithHandle",
    "RemoveActiveEffects RemoveActiveEffectsWithTags RemoveActiveEffectsWithSourceTags RemoveActiveEffectsWithAppliedTags " +
      "RemoveActiveEffectsWithGrantedTags RemoveActiveGameplayEffectBySourceEffect " +
      "BP_RemoveGameplayEffectFromOwnerWithAssetTags BP_RemoveGameplayEffectFromOwnerWithGrantedTags",
  ),
  pair(
    "attribute-set",
    "argument",
    "AddAttributeSetSubobject AddSpawnedAttribute",
    "RemoveSpawnedAttribute",
    "RemoveAllSpawnedAttributes",
  ),
  pair(
    "cue",
    "argument",
    "AddGameplayCue AddGameplayCue_MinimalReplication",
    "RemoveGameplayCue RemoveGameplayCue_MinimalReplication K2_RemoveGameplayCue",
    "RemoveAllGameplayCues",
  ),
  pair("cue-path", "argument", "AddGameplayCueNotifyPath", "RemoveGameplayCueNotifyPath"),
  pair(
    "loose-tag",
    "argument",
    `AddLooseGameplayTag AddLooseGameplayTags ${COUNT_SETTERS.join(" ")}`,
    `RemoveLooseGameplayTag RemoveLooseGameplayTags ${COUNT_SETTERS.join(" ")}`,
  ),
  pair(
    "replicated-tag",
    "argument",
    "AddReplicatedLooseGameplayTag AddReplicatedLooseGameplayTags",
    "RemoveReplicatedLooseGameplayTag RemoveReplicatedLooseGameplayTags SetReplicatedLooseGameplayTagCount",
  ),
  pair("listener", "either", "RegisterListener", "UnregisterListener Unregister"),
  pair("raw-delegate", "delegate", "AddRaw AddLambda", DELEGATE_REMOVALS),
  pair("weak-delegate", "delegate", "AddDynamic AddUObject AddWeakLambda", DELEGATE_REMOVALS),
  pair("lambda-timer", "argument", "SetTimer", "ClearTimer"),
  pair("input-context", "argument", "AddMappingContext", "RemoveMappingContext", "ClearAllMappings"),
  pair(
    "subobject",
    "argument",
    "AddReplicatedSubObject",
    "RemoveReplicatedSubObject DestroyReplicatedSubObjectOnRemotePeers TearOffReplicatedSubObjectOnRemotePeers",
  ),
];

/** Containers have methods of these names too, so only their receiver or argument shows a removal. */
export const AMBIGUOUS_REMOVALS: readonly string[] = ["Remove", "RemoveAll", "Clear"];

/** Calls that hand on the tag, asset, path or handle that they are given or called on. */
export const CARRYING_CALL =
  /^(?:RequestGameplayTag|FName|FString|FGameplayTag|FGameplayTagContainer|CreateFromArray|GetSingleTagContainer|GetTag|MoveTemp|LoadSynchronous|Get)$/;
export const CREATING_CALL =
  /^(?:Create(?!.*Iterator)\w+|NewObject|Spawn\w+|BeginDeferred\w+|Make(?:Shared|Shareable|Unique)|S(?:Assign)?New|Construct\w+|DuplicateObject)$/;

/** Verbs that undo one another, as they stand in the names of functions. */
export const OPPOSITE_VERBS: readonly (readonly [does: RegExp, undoes: RegExp])[] = [
  [/Equip/, /Un[Ee]quip|Drop|Holster/],
  [/(?:Begin)?Overlap(?!End)/, /EndOverlap|OverlapEnd/],
  [/Enter/, /Exit|Leave/],
  [/Start|Begin/, /Stop|End|Finish/],
  [/Activate/, /Deactivate|End/],
  [/Enable/, /Disable/],
  [/Add|Apply|Grant|Give/, /Remove|Revoke|Clear|Take/],
  [/Register/, /Un[Rr]egister/],
  [/Bind/, /Un[Bb]ind/],
  [/Init(?:ialize)?/, /(?:De|Un)[Ii]nit(?:ialize)?/],
  [/Attach/, /Detach/],
  [/Open|Show/, /Close|Hide/],
];

/** Callbacks that the engine runs many times on one object, and when. */
export const REPEATING_CALLBACKS: ReadonlyMap<string, string> = new Map([
  ["Tick", "every frame"],
  ["TickComponent", "every frame"],
  ["NativeTick", "every frame"],
  ["PlayerTick", "every frame"],
  ["ActivateAbility", "at every activation"],
  ["NativeConstruct", "each time the widget is added to the screen"],
  ["NativeOnActivated", "each time the widget is activated"],
  ["PossessedBy", "at every possession"],
  ["OnPossess", "at every possession"],
  ["NotifyActorBeginOverlap", "at every overlap"],
  ["Respawn", "at every respawn"],
  ["OnRespawn", "at every respawn"],
]);

/** A pawn's callbacks for getting its player. Most pawns get only one, as a respawn makes a new pawn. */
export const POSSESSION_CALLBACK = /^(?:PossessedBy|OnRep_PlayerState|OnRep_Controller)$/;
/** A project's function by such a name takes effects or abilities away, by whatever means. */
export const REVOKING_HELPER = /^(?:Remove|Clear|Revoke)\w*(Effect|Abilit)/;

/** What the name of an effect's class, spec or function says of how long the effect lasts. */
export const ENDLESS_EFFECT = /Infinite|Persistent|Permanent|Passive|Aura(?:Effect|GE|Class|$)/;
export const TIMED_EFFECT = /Instant|Damage|Heal|Cost|Cooldown|Duration|Timed|Attributes|Init|Reward/;
/** A tag by such a name says what an actor is, which never changes. */
export const IDENTITY_TAG =
  /Team|Faction|Type|Class|Kind|Identity|Role|Race|(?:Player|Character|Enemy|Monster|Boss|Hero)\w?$/;
/** An input context by such a name is the one that a player always has. */
export const STANDING_CONTEXT = /Default|Base|Main|^(?:Input)?(?:Mapping)?Contexts?$|^IMC$/;
/** Their static functions each make a new task. */
export const TASK_CLASS = /^U\w*(?:Task|AT_|Async|Proxy)/;
/** These last as long as their level. */
export const LEVEL_LONG_CLASSES: readonly string[] = ["AGameModeBase", "AGameStateBase", "UWorldSubsystem"];
/** These come and go while a level is played. */
export const ENDED_IN_PLAY: readonly string[] = [
  "AActor",
  "UActorComponent",
  "UWidget",
  "UGameplayAbility",
  "UGameplayTask",
];
/** A death or a player's leaving destroys these. */
export const ENDED_WITH_PLAYER: readonly string[] = ["APawn", "AController", "APlayerState"];
/** By these an actor or a widget ends its own life. */
export const ENDING_WORDS: readonly string[] = ["Destroy", "SetLifeSpan", "InitialLifeSpan", "RemoveFromParent"];
/** Globals, and the ways to objects that outlive a level. */
export const LEVEL_OUTLIVING_SOURCE = /^G[A-Z]|Delegates$|GameInstance|Subsystem|LocalPlayer|Settings|Viewport|^Get$/;
/** Assets are shared, and outlive whatever they bind to in a world. */
export const ASSET_CLASSES: readonly string[] = [
  "UDataAsset",
  "UAnimNotify",
  "UAnimNotifyState",
  "UGameplayEffect",
  "UGameplayEffectComponent",
];
