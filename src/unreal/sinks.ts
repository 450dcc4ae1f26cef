/** What the engine's functions do with the values that they are given. */

export const MOVE_CALLS: readonly string[] = [
  "SetActorLocation",
  "SetActorLocationAndRotation",
  "SetActorTransform",
  "SetActorRelativeLocation",
  "K2_SetActorLocation",
  "TeleportTo",
  "K2_TeleportTo",
  "AddActorWorldOffset",
  "AddActorLocalOffset",
  "SetWorldLocation",
  "SetWorldLocationAndRotation",
  "SetWorldTransform",
  "SetRelativeLocation",
  "SetRelativeLocationAndRotation",
  "SetRelativeTransform",
  "SetActorRelativeTransform",
  "AddActorWorldTransform",
  "AddWorldOffset",
  "AddLocalOffset",
  "AddRelativeLocation",
  "MoveComponent",
  "MoveUpdatedComponent",
  "SafeMoveUpdatedComponent",
  "LaunchCharacter",
  "Launch",
  "AddImpulse",
  "AddImpulseAtLocation",
  "AddForce",
  "AddForceAtLocation",
  "SetPhysicsLinearVelocity",
  "SetAllPhysicsLinearVelocity",
];

export const CONSOLE_CALL = /^(?:ConsoleCommand|Exec|ExecuteConsoleCommand|ProcessConsoleExec|ServerTravel)$/;
export const SPAWN_CALL = /^(?:SpawnActor\w*|BeginDeferredActorSpawnFromClass|FinishSpawning\w*|SpawnAIFromClass)$/;
export const GRANT_CALL =
  /^(?:(?:K2_)?GiveAbility\w*|(?:BP_|K2_)?ApplyGameplayEffect\w*|SetNumericAttributeBase|ApplyModToAttribute\w*|SetScore|SetSetByCallerMagnitude|Assign\w*SetByCallerMagnitude)$/;
/** They store what they are given in the engine's own gameplay state. */
export const STATE_SETTER =
  /^(?:Possess|OpenLevel|SetOwner|SetLifeSpan|SetActor(?:Relative)?Scale3D|SetGlobalTimeDilation|SetCapsule(?:Size|Radius|HalfHeight)|SetGenericTeamId)$/;
/** The first two vectors that these take are the start and the end. */
export const TRACE_CALL = /^(?:Line|Sphere|Box|Capsule)Trace|^Sweep(?:Single|Multi|Test)|^PredictProjectilePath/;
/** Container methods that stop the program on a bad index or key. */
export const INDEXING_METHOD = /^(?:RemoveAt\w*|Swap|SwapMemory|FindChecked|FindAndRemoveChecked)$/;
/** They give a null pointer for a key that they do not hold. */
export const NULLABLE_LOOK_UP = /^Find(?:Row|ByKey|ByPredicate)?$/;
export const LOOK_UP =
  /^(?:K2_)?(?:Get|Find|IndexOf|BinarySearch|LowerBound|UpperBound|Lookup|LookUp|Remove(?!At)|TryActivateAbility$|Project\w+ToNavigation)/;
/** The engine bounds what these are given, or only has a pawn walk towards it. */
export const SELF_LIMITING_CALL =
  /^(?:AddMovementInput|AddInputVector|(?:Simple)?MoveTo(?:Location|Actor)|SetValueAsVector|Montage_(?:JumpToSection|SetNextSection))$/;

/** The engine's `RPC_VALIDATE`, and macros named like it: they return unless their first argument holds. */
export const REQUIRING_MACRO = /VALIDATE|REQUIRE|OR_RETURN|RETURN_UNLESS|RETURN_IF_NOT/;

/** They change only what players see or hear, besides the calls that start an effect or set a mesh, material or widget. */
export const DISPLAY_CALL =
  /^(?:StopAnimMontage|Montage_(?:Stop\w*|Pause|Resume)|Set(?:Niagara)?Variable\w+|Set(?:Float|Vector|Color|Int)Parameter|Set(?:Volume|Pitch)Multiplier|AdjustVolume|Fade(?:In|Out)|SetMorphTarget|SetSound|SetViewTarget\w*|(?:K2_)?(?:Add|Remove|Execute|Invoke)GameplayCue\w*)$/;
export const SCENERY_COMPONENT =
  /^U(?:SpringArm|Niagara|ParticleSystem|Decal|Widget|TextRender|Audio|(?:Point|Spot|Rect)Light)Component$/;
/** An actor whose code has one of these flies at a target, or hurts one. */
export const FIGHTING_WORD = /ProjectileMovement|Damage|Effect(?:Spec|To)/;
/** A device on the client's machine places these. */
export const TRACKED_COMPONENTS: readonly string[] = ["UMotionControllerComponent", "UCameraComponent"];
/** They ask where animation or physics has put a bone. */
export const BONE_POSE_CALLS: readonly string[] = [
  "GetSocketLocation",
  "GetSocketTransform",
  "GetBoneLocation",
  "GetBodyInstance",
];
/** Each is off by default. A project that turns one on has chosen to take the client's position. */
export const CLIENT_AUTHORITY_SWITCH =
  /^(?:ClientAuthorativePosition|bServerAcceptClientAuthoritativePosition|ServerShouldUseAuthoritativePosition)$/;
/** The movement component's replay of a client's move, which is made of that client's input. */
export const MOVE_REPLAY_CALLS: readonly string[] = ["MoveAutonomous"];
export const PHYSICS_PUSH = /Force|Impulse|Velocity/;
/** They change whose an object is, where it is, what it touches or how long it lasts. */
export const SEIZING_CALL =
  /^(?:SetOwner|SetLifeSpan|Destroy|(?:K2_)?AttachTo\w*|SetActor(?:EnableCollision|Scale3D|Location\w*|Transform)|SetCollision(?:Enabled|Response\w+|ProfileName))$/;
/** They start an ability, which acts on whatever the event names. */
export const ABILITY_EVENT_CALL = /^(?:TriggerAbilityFrom|Handle|Send)GameplayEvent/;
/** All that these classes do is on one player's screen. */
export const DISPLAY_CLASSES: readonly string[] = ["UWidget", "AHUD", "UAnimInstance", "APlayerCameraManager"];
/** It copies its argument into the struct that it is called on. */
export const STRUCT_COPY = "InitializeAs";

/** Logging, debug drawing and bookkeeping macros. */
export const INERT_CALL =
  /^(?![A-Z0-9_]*[a-z])\w*(?:LOG|PRINT|DEBUG|TRACE|SCOPE|STAT|WARN|ERROR|SCREEN|TEXT|MARK_|DIRTY|CHECK|ENSURE|ASSERT|VALIDATE|REQUIRE|RETURN|UNUSED|DOREP)|^(?:LOG_|Log_|ForceNetUpdate|DrawDebug|AddOnScreenDebugMessage|Print(?:String|Text)|Log[A-Zf]|Mark\w+Dirty|AddIgnored|ClientMessage|ExportText|Consume\w+TargetData|CallServerSetReplicated|ServerSetReplicated)/;
/** They compute a value from their arguments, and do nothing else. */
export const PURE_SCOPE = /^(?:F[A-Z]\w*|UKismet(?:Math|String|Text)Library|std|UE|Algo)$/;
/** Spelled like a call of a method, but it makes a value from its arguments alone. */
export const CONVERSION = /^(?:[FT][A-Z][a-z]\w*|u?int\d+|MoveTemp\w*)$/;
export const PURE_CALL =
  /^(?:[FT][A-Z]\w*|u?int\d+|MoveTemp\w*|Forward|Make\w+|(?:Static)?Load(?:Object|Class)|NewObject|Lex\w+|To[A-Z]\w*|Eval|GetFloatValue|Calc\w*|Compute\w*)$/;
export const QUERY_CALL =
  /^(?:K2_|Execute_)?(?:Get|Find|Is|Has|Can|Should|Does|Was|Are|Contains|Implements|ActorHas|ComponentHas|Matches|Equals|Num$|Len$|Validate|Verify|Check|Owns|LineOfSight|OnReplicatedTargetDataReceived)/;
/** What these return is the same whichever object is asked. */
export const SHARED_GETTER = /^Get(?:World|GameInstance|\w*TimerManager|F?Name(?:Safe)?|PathName|NetMode|\w*Role)$/;

export const MAGNITUDE_CALL =
  /^(?:[Aa]bs|Square|V?Size(?:Squared)?(?:2D|XY)?|(?:Squared)?Length|(?:Vector_)?Dist(?:ance)?(?:Squared)?(?:2D|XY)?|Get(?:Abs)?Max|Get(?:Squared)?(?:Horizontal)?DistanceTo|ComputeSquaredDistanceToPoint)$/;
export const DIRECTION_CALL =
  /^(?:Get(?:Safe|Unsafe)Normal(?:2D)?|Rotation|ToOrientation(?:Rotator|Quat)|FindLookAtRotation|MakeFrom[XYZ]+|MakeRotFrom\w+|GetDirectionUnitVector|Sign|Sin|Cos|Atan2?|NormalizeAxis|ClampAxis|UnwindDegrees|VRandCone|(?:Dec|C)ompressAxis\w+|MakeRotator)$/;
export const CLAMPING_METHOD = /^(?:GetClampedTo\w+|BoundTo(?:Cube|Box)|Left|Right)$/;
export const RANGE_TEST = /^(?:IsWithin(?:Inclusive)?|InRange_\w+|IsInside\w*|IsNearlyEqual|Equals|PointsAreNear)$/;
/** True only of one harmless value, so that failing them bounds nothing. */
export const EMPTINESS_TEST = /^Is(?:NearlyZero|Zero|Empty\w*|None|Null|Normalized|Unit)$/;
export const NULL_TEST = /^IsValid(?:LowLevel\w*)?$/;
/** They say what a value is, but not that this client may use it. */
export const TOKEN_TEST =
  /^(?:ContainsNaN|IsNaN|IsFinite|IsA|IsChildOf|Implements\w*|DoesImplementInterface|(?:Actor|Component)HasTag|Has\w*(?:GameplayTags?|Authority)|IsPendingKill\w*|IsNumeric)$/;
/** A limit as large as this bounds nothing that a game counts. */
export const LEAST_EMPTY_LIMIT = 999_999_999;
/** Bounds that every value meets. */
export const NO_LIMIT =
  /\b(?:FLT_MAX|DBL_MAX|INT(?:32|64)?_M(?:AX|IN)|M(?:AX|IN)_(?:int32|int64|flt|FLT|dbl)|(?:UE_)?BIG_NUMBER|TNumericLimits|numeric_limits|U?INT(?:32|64)?_MAX|MAX_uint(?:32|64)|INFINITY)\b/;
