/** Engine calls whose result stays until something changes it, by what they set. */
const LASTING = {
  mesh: /^Set(?:StaticMesh|SkeletalMesh(?:Asset)?|SkinnedAsset\w*|Sprite|Flipbook|AnimInstanceClass|AnimClass|(?:Leader|Master)PoseComponent)$|^(?:Unl|L)inkAnimClassLayers$/,
  material:
    /^Set(?:Overlay)?Material(?:ByName)?$|^Set(?:Scalar|Vector|Texture)ParameterValue(?:OnMaterials)?$|^Set(?:RenderCustomDepth|CustomDepthStencilValue)$/,
  collision:
    /^SetActorEnableCollision$|^SetCollision(?:Enabled|ProfileName|ObjectType|ResponseTo\w+)$|^SetGenerateOverlapEvents$/,
  visibility: /^(?:Set|Toggle)Visibility$|^Set(?:Actor)?HiddenInGame$|^(?:UnH|H)ideBone(?:ByName)?$/,
  attachment: /^(?:K2_)?(?:AttachTo(?:Component|Actor)?|DetachFrom(?:Component|Actor|Parent))$/,
  physics: /^Set(?:AllBodies(?:Below)?)?SimulatePhysics$|^SetEnableGravity$|^BreakConstraint$/,
  placement:
    /^(?:Set|Add)(?:Relative|World)(?:Location|Rotation|LocationAndRotation|Transform|Scale3D)$|^SetActorScale3D$/,
  transform:
    /^(?:K2_)?(?:SetActor(?:Relative)?|AddActor(?:World|Local))(?:Location|Rotation|LocationAndRotation|Transform|Offset)$/,
  light: /^Set(?:Intensity|LightColor)$/,
  component: /^DestroyComponent$/,
} as const;

/** Engine calls that play something which ends by itself. */
const MOMENTARY = {
  sound:
    /^(?:Play|Spawn)(?:Sound|Dialogue)(?:2D|AtLocation|Attached)?$|^ClientPlaySound\w*$|^Post(?:Associated)?(?:Ak)?Event\w*$/,
  particles: /^Spawn(?:Emitter|System|Decal)(?:AtLocation|Attached)\w*$/,
  montage: /^PlayAnimMontage$|^Montage_(?:Play\w*|JumpToSection\w*)$|^PlaySlotAnimation\w*$/,
  shake:
    /^(?:Client)?(?:Start|Play)(?:World)?CameraShake\w*$|^(?:Client)?Play(?:Dynamic)?(?:ForceFeedback|HapticEffect)$/,
  cue: /^(?:K2_)?ExecuteGameplayCue\w*$/,
} as const;

export type LastingTopic = keyof typeof LASTING;
export type MomentaryTopic = keyof typeof MOMENTARY;

function topicIn<Topic extends string>(table: Readonly<Record<Topic, RegExp>>, name: string): Topic | undefined {
  return (Object.keys(table) as Topic[]).find((topic) => table[topic].test(name));
}

export function lastingTopicOf(name: string): LastingTopic | undefined {
  return topicIn(LASTING, name);
}

export function momentaryTopicOf(name: string): MomentaryTopic | undefined {
  return topicIn(MOMENTARY, name);
}

export const UI_CALL =
  /^(?:CreateWidget|AddToViewport|AddToPlayerScreen|RemoveFromParent|RemoveFromViewport|SetText|SetPercent|SetBrush\w*|Set(?:Fill)?ColorAndOpacity|SetRenderOpacity|SetActiveWidget(?:Index)?|SetInputMode|SetShowMouseCursor|AddChild(?:To\w+)?|ClearChildren)$/;
/** Wwise plays a sound by these. A game often holds the plugin's source, which there is no need to follow. */
export const AUDIO_MIDDLEWARE_CALL = /^Post(?:Associated)?AkEvent\w*$|^PostEvent(?:AtLocation|Attached)?$/;
/** These keep what they are given for a callback that runs later. */
export const DEFERRING_CALL = /^(?:SetTimer\w*|LoadPrimaryAssets?|RequestAsyncLoad)$/;
export const BROADCAST_CALL = /^(?:Broadcast|BroadcastMessage|ExecuteIfBound)$/;

/** By Unreal's naming habits these only answer a question, so their bodies are not read. */
export const QUERY_CALL =
  /^(?:K2_|Montage_)?(?:Get|TryGet|Is|Has|Can|Should|Find|Contains|Num|Does|Was|Are|Calc|Calculate|Compute|Make|To|As|Static|Implements)(?![a-z])|^F[A-Z]\w*[a-z]|^T[A-Z]\w*[a-z]/;

/** Logs, assertions, profiling, debug drawing and replication bookkeeping: nothing that a player sees. */
export const UNSEEN_CALL =
  /^(?!DO)[A-Z0-9_]*(?:LOG|PRINT|TRACE|SCOPE|ENSURE|CHECK|DEBUG|STAT_|MARK_PROPERTY|REPNOTIFY)[A-Z0-9_]*$|^(?:UE_)?LOG\w*_|^(?:check|verify|ensure)|^(?:DrawDebug|Print|Log(?![a-z])|AddOnScreenDebugMessage|ForceNetUpdate|FlushNetDormancy|Mark(?:Item|Array|Property)Dirty)/;

/** What plays or shows an effect, and holds no state of the game. */
export const PRESENTATION_TYPE =
  /^U(?:Audio|Niagara|ParticleSystem|FXSystem|Decal|Ak|Widget)Component$|^U(?:AnimMontage|Sound\w+|CameraShakeBase)$/;
/** Members of these types only keep track of work in progress. */
export const BOOKKEEPING_TYPE =
  /Handle$|Delegate$|^FTimeline$|^UMaterialInstanceDynamic$|^[AU]LevelSequence(?:Actor|Player)$/;
export const CLOCK_CALL = /^Get(?:Real|Unpaused|ServerWorld)?TimeSeconds$|^(?:Seconds|Now|UtcNow)$/;
/** After these the actor soon leaves the world, and late joiners never see it. */
export const DISPOSING_CALLS: readonly string[] = ["Destroy", "SetLifeSpan", "TearOff"];
/** Only the machines that move a pawn read these. A simulated proxy follows replicated movement. */
export const MOVEMENT_TUNING =
  /^(?:\w*(?:Walk|Swim|Fly|CustomMovement)Speed\w*|MaxAcceleration|JumpZVelocity|AirControl|RotationRate|bOrientRotationToMovement|bUseController(?:Rotation\w+|DesiredRotation))$/;
/** Settings of a camera or its arm, which only the player who looks through it needs. */
export const VIEW_TUNING =
  /^(?:bUsePawnControlRotation|TargetArmLength|SocketOffset|TargetOffset|FieldOfView|bDoCollisionTest|bEnableCamera\w*Lag|bInherit(?:Pitch|Yaw|Roll))$/;
export const CAMERA_RIG: readonly string[] = ["UCameraComponent", "USpringArmComponent"];
/** A number by which a sound or effect that is playing can be stopped. */
export const PLAYBACK_ID = /(?:Sound|Audio|Playing|Event|FX|BGM)\w*I[dD]$/;
/** An actor replicates what these set on it, so the server's call alone reaches every client, late ones too. */
export const REPLICATED_ACTOR_CALL = /^SetActorHiddenInGame$|^(?:K2_)?(?:AttachTo(?:Component|Actor)|DetachFromActor)$/;

/** Clients run these as the items of a fast array arrive, change and leave. */
export const FAST_ARRAY_CALLBACKS = {
  add: "PostReplicatedAdd",
  change: "PostReplicatedChange",
  remove: "PreReplicatedRemove",
} as const;
export type FastArrayEvent = keyof typeof FAST_ARRAY_CALLBACKS;

/** These copy state that the object already has, for sending, saving, travel or the editor. Nothing new happens in them. */
export const COPYING_CALLBACK =
  /^(?:PreReplication|GatherCurrentMovement|PostLoad|PostInitProperties|Serialize|PostEdit\w+|CopyProperties|OverrideWith|SeamlessTravelTo)$/;
/** Their functions only compute. */
export const PURE_LIBRARY = /^(?:FMath|FMemory|Algo|UKismet(?:Math|String)Library)$/;
/** The engine keeps these on every client. */
export const ALWAYS_RELEVANT_CLASSES: readonly string[] = [
  "AGameStateBase",
  "APlayerState",
  "UGameStateComponent",
  "UPlayerStateComponent",
];
