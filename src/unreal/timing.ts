/** A reliable RPC sent this often, in seconds, or less often does not fill the buffer. */
export const SAFE_INTERVAL = 0.1;
/** A timer this fast fires on about every frame. */
export const FRAME_INTERVAL = 0.017;

/** Input bindings that run their function on every frame, pressed or not. */
export const AXIS_BINDING = /^Bind(?:Vector)?Axis(?:Key)?$/;
/** Input events that can repeat while a key is down. */
export const HELD_INPUT_EVENTS: ReadonlySet<string> = new Set(["Triggered", "Ongoing", "IE_Repeat"]);
/** Input events that end a hold. `Canceled` is not one: it comes from a hold or tap trigger that never fired. */
export const RELEASE_EVENTS: ReadonlySet<string> = new Set(["Completed"]);
/** What a handler reads from an analogue action. */
export const AXIS_VALUE_WORDS: readonly string[] = ["FVector2D", "Axis1D", "Axis2D", "Axis3D", "GetMagnitude"];

/** Calls whose result spaces events out: clocks, timers, chance, animations and the edge of a key press. */
export const PACING_CALL =
  /^(?:Get\w*(?:TimeSeconds|TimeInSeconds)|TimeSince|Seconds|Now|UtcNow|IsTimer\w+|TimerExists|GetTimer(?:Remaining|Elapsed)|F?Rand\w*|Fmod|Was\w*Just\w+|\w*Is\w*Playing|CommitAbility\w*|CheckCooldown)$/;
export const PACING_VALUE = /^(?:GFrameCounter|GFrameNumber|TimeSeconds|RealTimeSeconds)$/;

/** Calls after which the tick or timer that made them does not come again. */
export const STOPPING_CALL =
  /^(?:Destroy|DestroyComponent|Deactivate|Set(?:Actor|Component)TickEnabled|(?:Clear|Pause)\w*Timers?\w*|FinishLatentTask|EndTask|EndAbility|RemoveFromParent)$/;

export const TICK_SETTINGS = {
  interval: ["TickInterval", "SetActorTickInterval", "SetComponentTickInterval"],
  switches: ["bCanEverTick", "bStartWithTickEnabled"],
} as const;
