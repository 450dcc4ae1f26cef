import { WIDGET_EVENT } from "./actions.ts";
import { CLIENTS, EVERYWHERE, LISTEN_HOST, LOCAL_PLAYER, type Machines, OWNING_CLIENT, SERVER } from "./machines.ts";

export type CallbackKind = "tick" | "start-up" | "teardown" | "notify" | "event";

export interface Callback {
  readonly machines: Machines;
  readonly kind: CallbackKind;
}

type Row = readonly [base: string, machines: Machines, kind: CallbackKind, names: string];

/** The virtual functions that the engine calls, and where. The base "" stands for any type, structs included. */
const CALLBACKS: readonly Row[] = [
  ["AActor", EVERYWHERE, "tick", "Tick TickActor"],
  ["AActor", EVERYWHERE, "start-up", "BeginPlay PreInitializeComponents PostInitializeComponents OnConstruction"],
  ["AActor", EVERYWHERE, "teardown", "EndPlay Destroyed MarkComponentsAsGarbage"],
  ["AActor", EVERYWHERE, "event", "NotifyActorBeginOverlap NotifyActorEndOverlap NotifyHit"],
  [
    "AActor",
    LOCAL_PLAYER,
    "event",
    "NotifyActorOnClicked NotifyActorOnReleased NotifyActorBeginCursorOver NotifyActorEndCursorOver",
  ],
  ["AActor", SERVER, "event", "TakeDamage LifeSpanExpired IsNetRelevantFor GatherCurrentMovement"],
  [
    "AActor",
    CLIENTS,
    "notify",
    "PostNetInit TornOff OnRep_Owner OnRep_Instigator OnRep_ReplicatedMovement OnRep_AttachmentReplication OnRep_ReplicateMovement",
  ],
  ["APawn", SERVER, "event", "PossessedBy UnPossessed"],
  ["APawn", LOCAL_PLAYER, "start-up", "SetupPlayerInputComponent PawnClientRestart"],
  ["APawn", CLIENTS, "notify", "OnRep_PlayerState OnRep_Controller"],
  ["APawn", SERVER | OWNING_CLIENT, "event", "NotifyControllerChanged Restart"],
  ["ACharacter", SERVER | OWNING_CLIENT, "event", "Landed OnJumped"],
  ["ACharacter", EVERYWHERE, "event", "OnMovementModeChanged OnStartCrouch OnEndCrouch"],
  ["AController", SERVER, "event", "OnPossess OnUnPossess PawnLeavingGame PostSeamlessTravel"],
  ["AController", CLIENTS, "notify", "OnRep_PlayerState OnRep_Pawn"],
  ["APlayerController", LOCAL_PLAYER, "tick", "PlayerTick PreProcessInput PostProcessInput"],
  ["APlayerController", LOCAL_PLAYER, "start-up", "SetupInputComponent AcknowledgePossession"],
  ["APlayerController", SERVER | OWNING_CLIENT, "start-up", "ReceivedPlayer BeginPlayingState"],
  ["APlayerState", SERVER, "event", "CopyProperties OverrideWith OnDeactivated OnReactivated SeamlessTravelTo"],
  ["APlayerState", CLIENTS, "notify", "OnRep_Score OnRep_UniqueId OnRep_bIsInactive"],
  // `SetPlayerName` calls it itself on a listen server.
  ["APlayerState", CLIENTS | LISTEN_HOST, "notify", "OnRep_PlayerName"],
  ["AGameModeBase", SERVER, "start-up", "InitGame InitGameState StartPlay"],
  [
    "AGameStateBase",
    EVERYWHERE,
    "event",
    "AddPlayerState RemovePlayerState HandleMatchHasStarted HandleMatchHasEnded OnRep_MatchState",
  ],
  ["UActorComponent", EVERYWHERE, "tick", "TickComponent"],
  ["UActorComponent", EVERYWHERE, "start-up", "BeginPlay InitializeComponent OnRegister ReadyForReplication"],
  ["UActorComponent", EVERYWHERE, "teardown", "EndPlay UninitializeComponent OnUnregister OnComponentDestroyed"],
  ["UAttributeSet", SERVER, "event", "PreGameplayEffectExecute PostGameplayEffectExecute"],
  ["UAttributeSet", EVERYWHERE, "event", "PostAttributeChange"],
  ["UGameplayAbility", SERVER | OWNING_CLIENT, "start-up", "OnGiveAbility OnAvatarSet"],
  ["UUserWidget", LOCAL_PLAYER, "tick", "NativeTick"],
  ["UUserWidget", LOCAL_PLAYER, "start-up", "NativeConstruct NativeOnInitialized NativePreConstruct"],
  ["UUserWidget", LOCAL_PLAYER, "teardown", "NativeDestruct"],
  ["AHUD", LOCAL_PLAYER, "tick", "DrawHUD"],
  ["UBTNode", SERVER, "tick", "TickTask TickNode"],
  ["UAnimInstance", EVERYWHERE, "tick", "NativeUpdateAnimation NativeThreadSafeUpdateAnimation"],
  ["UAnimInstance", EVERYWHERE, "start-up", "NativeInitializeAnimation NativeBeginPlay"],
  ["UAnimNotify", EVERYWHERE, "event", "Notify Received_Notify"],
  ["UAnimNotifyState", EVERYWHERE, "event", "NotifyBegin NotifyEnd"],
  ["UAnimNotifyState", EVERYWHERE, "tick", "NotifyTick"],
  ["UTickableWorldSubsystem", EVERYWHERE, "tick", "Tick"],
  ["UWorldSubsystem", EVERYWHERE, "start-up", "OnWorldBeginPlay"],
  ["USubsystem", EVERYWHERE, "start-up", "Initialize"],
  ["USubsystem", EVERYWHERE, "teardown", "Deinitialize"],
  ["UObject", EVERYWHERE, "start-up", "PostInitProperties PostLoad GetLifetimeReplicatedProps"],
  ["UObject", EVERYWHERE, "teardown", "BeginDestroy"],
  ["UObject", CLIENTS, "teardown", "PreDestroyFromReplication"],
  ["UObject", SERVER, "event", "PreReplication ReplicateSubobjects"],
  ["UObject", CLIENTS, "notify", "PreNetReceive PostNetReceive PostRepNotifies"],
  ["", CLIENTS, "notify", "PreReplicatedRemove PostReplicatedAdd PostReplicatedChange PostReplicatedReceive"],
];

const ROWS_BY_NAME = new Map<string, Row[]>();
for (const row of CALLBACKS) {
  for (const name of row[3].split(" ")) ROWS_BY_NAME.set(name, [...(ROWS_BY_NAME.get(name) ?? []), row]);
}

export function engineCallback(name: string, ancestry: readonly string[]): Callback | undefined {
  // A notify with no class of its own calls the animation instance's function of its name.
  if (name.startsWith("AnimNotify_") && ancestry.includes("UAnimInstance"))
    return { machines: EVERYWHERE, kind: "event" };
  const row = ROWS_BY_NAME.get(name)?.find(([base]) => base === "" || ancestry.includes(base));
  return row && { machines: row[1], kind: row[2] };
}

/** Events that put a player's actors together, once for each possession or arrival. */
export const JOINING_CALLBACK =
  /^(?:PossessedBy|OnPossess|OnRep_(?:PlayerState|Controller|Pawn|Owner|Instigator)|NotifyControllerChanged|Restart|SetPawn|PostNetInit|HandleChangeInitState)$/;
export const LEAVING_CALLBACK = /^(?:UnPossessed|OnUnPossess|PawnLeavingGame)$/;

export const ABILITY_ENTRY = "ActivateAbility";
/** They run on the owning client's copy of any ability, whatever its policy. */
export const ABILITY_GRANT_CALLBACK = /^On(?:GiveAbility|RemoveAbility|AvatarSet)$|^OnRep_/;
export const EXECUTION_POLICY = "NetExecutionPolicy";
/** Where each policy activates an ability. */
export const EXECUTION_POLICIES: ReadonlyMap<string, Machines> = new Map([
  ["LocalPredicted", SERVER | OWNING_CLIENT],
  ["ServerInitiated", SERVER | OWNING_CLIENT],
  ["LocalOnly", LOCAL_PLAYER],
  ["ServerOnly", SERVER],
]);

/** Calls that take a function to run later. */
export const INPUT_BINDING =
  /^Bind(?:Action|Axis|Key|Touch|VectorAxis|AxisKey|DebugKey|NativeAction|AbilityActions|Action\w*Lambda)$/;
export const TIMER_BINDING = /^(?:K2_)?SetTimer(?:ForNextTick)?$/;
export const DELEGATE_BINDING =
  /^(?:Add|Bind|Create)(?:Unique)?(?:Dynamic|UObject|UFunction|Raw|SP|Static|Lambda|WeakLambda)$/;
/** It takes a delegate, and runs it on this machine as soon as something is ready. */
export const READY_REGISTRATION = /RegisterAndCall|CallOrRegister/;
export const DELEGATE_UNBINDING = /^(?:RemoveDynamic|IsAlreadyBound|Contains)$/;
export const DELEGATE_FIRING: ReadonlySet<string> = new Set(["Broadcast", "Execute", "ExecuteIfBound"]);

/** How the parameters of a component's overlap or hit handler begin. */
export const CONTACT_PARAMETERS: readonly string[] = ["UPrimitiveComponent", "AActor", "UPrimitiveComponent"];

const ENGINE_DELEGATES: readonly (readonly [RegExp, Machines])[] = [
  [/^On(?:Component|Actor)(?:BeginOverlap|EndOverlap|Hit)$|^OnProjectile(?:Bounce|Stop)$/, EVERYWHERE],
  [/^On(?:Destroyed|EndPlay)$/, EVERYWHERE],
  // These fire on whichever machine binds them: timelines, montages, ability tasks and the ability system's watchers.
  [/^FOnTimeline\w+$|^FOnMontage(?:Ended|BlendingOutStarted)$/, EVERYWHERE],
  [/^On(?:MontageEnded|MontageBlendingOut|PlayMontageNotify(?:Begin|End))$/, EVERYWHERE],
  [/^On(?:Completed|BlendOut|Interrupted|Cancelled|Finish)$|^EventReceived$/, EVERYWHERE],
  [/^GetGameplayAttributeValueChangeDelegate$|^RegisterGameplayTagEvent$/, EVERYWHERE],
  [WIDGET_EVENT, LOCAL_PLAYER],
  [/^OnPossessedPawnChanged$|^LandedDelegate$/, SERVER | OWNING_CLIENT],
  [
    /^OnGameplayEffectAppliedDelegateTo(?:Self|Target)$|^OnPeriodicGameplayEffectExecuteDelegateOn(?:Self|Target)$/,
    SERVER,
  ],
  [/^OnTake(?:Any|Point|Radial)Damage$|^On(?:Target)?PerceptionUpdated$|^OnSeePawn$|^OnHearNoise$/, SERVER],
];

/** Where an engine delegate fires, by its name, its getter or the type of a local one, when that is known. */
export function engineDelegateMachines(name: string): Machines | undefined {
  return ENGINE_DELEGATES.find(([pattern]) => pattern.test(name))?.[1];
}

/** Their notifies run at the same point of a montage on each machine that plays it. */
export const ANIMATION_CLASSES: readonly string[] = ["UAnimNotify", "UAnimNotifyState", "UAnimInstance"];
/** Delegates that repeat on a client what happened on the server: a montage's, and the ability system's watchers. */
export const SHARED_CUE =
  /On(?:PlayMontageNotify|MontageEnded|MontageBlendingOut)|GetGameplayAttributeValueChangeDelegate|RegisterGameplayTagEvent/;
