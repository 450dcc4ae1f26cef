// What starts a player's action, and what takes it to the server.

/** A widget's delegates that the player fires. */
export const WIDGET_EVENT =
  /^On(?:Clicked|DoubleClicked|Pressed|Released|Hovered|Unhovered|TextCommitted|CheckStateChanged|SelectionChanged)$/;
/** A widget's overrides that the player sets off. */
export const WIDGET_HANDLER =
  /^NativeOn(?:(?:Preview)?MouseButton(?:Down|Up|DoubleClick)|(?:Preview)?Key(?:Down|Up)|Drop|DragCancelled|Touch(?:Started|Ended)|Clicked)$/;

/** Engine calls that ask the server by an RPC of the engine's own. */
export const ENGINE_REQUEST =
  /^(?:Call)?Server(?!Travel$)[A-Z_]|^TryActivateAbilit|^AbilityLocalInput|^PressInputID$|^SendGameplayEvent|^HandleGameplayEvent$|^ConsoleCommand$/;

/** Engine calls that do nothing on a client. */
export const AUTHORITY_ONLY_CALLS: readonly string[] = [
  "GiveAbility",
  "GiveAbilityAndActivateOnce",
  "Possess",
  "RestartPlayer",
];

/** The server simulates a character's moves with its own copy of these, and corrects a client that disagrees. */
export const SIMULATED_SETTINGS: readonly string[] = [
  "MaxWalkSpeed",
  "MaxWalkSpeedCrouched",
  "MaxSwimSpeed",
  "MaxFlySpeed",
  "MaxAcceleration",
  "JumpZVelocity",
  "GravityScale",
];
/** These move a character outside its saved moves, so the server has to make the same call. */
export const UNSAVED_MOVES: readonly string[] = [
  "LaunchCharacter",
  "SetMovementMode",
  "TeleportTo",
  "SetActorLocation",
];
/** A character's saved moves carry the view's rotation, and not the actor's. */
export const UNSAVED_TURNS: readonly string[] = ["SetActorRotation", "AddActorWorldRotation", "AddActorLocalRotation"];
/** An override of one of these adds the project's own state to the moves that the server replays. */
export const SAVED_MOVE_HOOKS: readonly string[] = ["UpdateFromCompressedFlags", "GetPredictionData_Client"];

/** A montage plays on the machine that starts it. */
export const LOCAL_MONTAGE_CALLS: readonly string[] = ["PlayAnimMontage", "Montage_Play"];
/** A component with this setting is drawn for no other player. */
export const OWNER_ONLY_SETTING = "OnlyOwnerSee";
/** An ability's montage reaches other clients, if the server plays it. */
export const ABILITY_MONTAGE_CALL = "CreatePlayMontageAndWaitProxy";

/** They read the cursor, the keys or the viewport of the machine that runs them. */
export const DEVICE_READS: readonly string[] = [
  ...["GetHitResultUnderCursor", "GetHitResultUnderCursorByChannel", "GetHitResultUnderCursorForObjects"],
  ...["GetHitResultAtScreenPosition", "GetMousePosition", "DeprojectMousePositionToWorld"],
  ...["DeprojectScreenToWorld", "DeprojectScreenPositionToWorld", "GetViewportSize"],
  ...["IsInputKeyDown", "WasInputKeyJustPressed", "GetInputAxisValue"],
];
/** The game mode asks these once for each player. */
export const PAWN_CHOICE = /^(?:GetDefaultPawnClassForController|SpawnDefaultPawn(?:For|AtTransform))$/;
