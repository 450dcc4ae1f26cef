import { EVERYWHERE, LOCAL_PLAYER, type Machines, OWNING_CLIENT, SERVER } from "./machines.ts";

/** Engine classes that projects derive from, listed under their nearest base that matters here. */
const SUBCLASSES: Readonly<Record<string, readonly string[]>> = {
  UObject: [
    "AActor",
    "UActorComponent",
    "UGameplayAbility",
    "UGameplayTask",
    "UAttributeSet",
    "UGameplayEffect",
    "UGameplayEffectExecutionCalculation",
    "UGameplayCueNotify_Static",
    "UWidget",
    "UAnimInstance",
    "UAnimNotify",
    "UAnimNotifyState",
    "UBTNode",
    "USubsystem",
    "UGameInstance",
    "UCheatManager",
    "UCheatManagerExtension",
    "UDataAsset",
    "UDeveloperSettings",
    "UBlueprintFunctionLibrary",
    "UGameFeatureAction",
    "ULocalPlayer",
    "UGameViewportClient",
    "USaveGame",
    "UReplicationGraph",
  ],
  AActor: [
    "APawn",
    "AController",
    "AInfo",
    "AHUD",
    "APlayerCameraManager",
    "ALevelScriptActor",
    "AStaticMeshActor",
    "ASkeletalMeshActor",
    "ATriggerBase",
    "AVolume",
    "APlayerStart",
    "AGameplayAbilityTargetActor",
    "AGameplayCueNotify_Actor",
    "ACameraActor",
    "ADecalActor",
    "AFieldSystemActor",
    "ANavigationData",
    "ANavLinkProxy",
    "ATargetPoint",
  ],
  AVolume: ["APhysicsVolume", "APostProcessVolume", "ATriggerVolume", "ABlockingVolume", "ANavModifierVolume"],
  APhysicsVolume: ["ADefaultPhysicsVolume", "AKillZVolume"],
  AGameplayAbilityTargetActor: ["AGameplayAbilityTargetActor_Trace", "AGameplayAbilityTargetActor_Radius"],
  ATriggerBase: ["ATriggerBox", "ATriggerSphere", "ATriggerCapsule"],
  APawn: ["ACharacter", "ADefaultPawn", "AWheeledVehiclePawn", "AModularPawn"],
  ADefaultPawn: ["ASpectatorPawn"],
  ACharacter: ["AModularCharacter", "APaperCharacter"],
  AController: ["APlayerController", "AAIController"],
  APlayerController: ["AModularPlayerController", "ACommonPlayerController", "ADebugCameraController"],
  AAIController: ["AModularAIController", "ADetourCrowdAIController"],
  AInfo: ["AGameModeBase", "AGameStateBase", "APlayerState", "AGameSession", "AWorldSettings"],
  AGameModeBase: ["AGameMode", "AModularGameModeBase"],
  AGameMode: ["AModularGameMode"],
  AGameStateBase: ["AGameState", "AModularGameStateBase"],
  AGameState: ["AModularGameState"],
  APlayerState: ["AModularPlayerState"],
  UActorComponent: [
    "USceneComponent",
    "UMovementComponent",
    "UGameFrameworkComponent",
    "UAbilitySystemComponent",
    "UInputComponent",
    "UTimelineComponent",
    "UAIPerceptionComponent",
    "UAIPerceptionStimuliSourceComponent",
    "UBehaviorTreeComponent",
    "UPathFollowingComponent",
    "UPhysicalAnimationComponent",
    "UPhysicsHandleComponent",
  ],
  UInputComponent: ["UEnhancedInputComponent"],
  USceneComponent: [
    "UPrimitiveComponent",
    "UCameraComponent",
    "USpringArmComponent",
    "UAudioComponent",
    "UChildActorComponent",
    "UDecalComponent",
    "UPhysicsConstraintComponent",
    "USceneCaptureComponent2D",
    "UStereoLayerComponent",
  ],
  UPrimitiveComponent: [
    "UMeshComponent",
    "UShapeComponent",
    "UMotionControllerComponent",
    "UNiagaraComponent",
    "UParticleSystemComponent",
    "ULineBatchComponent",
    "USplineComponent",
    "UTextRenderComponent",
  ],
  UShapeComponent: ["UBoxComponent", "USphereComponent", "UCapsuleComponent"],
  UMeshComponent: ["UStaticMeshComponent", "USkeletalMeshComponent", "UWidgetComponent"],
  UMovementComponent: ["UPawnMovementComponent", "UProjectileMovementComponent"],
  UPawnMovementComponent: ["UCharacterMovementComponent", "UFloatingPawnMovement"],
  UGameFrameworkComponent: ["UPawnComponent", "UControllerComponent", "UPlayerStateComponent", "UGameStateComponent"],
  UGameplayTask: ["UAbilityTask"],
  UWidget: ["UUserWidget"],
  UUserWidget: ["UCommonUserWidget"],
  UCommonUserWidget: ["UCommonActivatableWidget", "UCommonButtonBase"],
  UBTNode: ["UBTTaskNode", "UBTService", "UBTDecorator"],
  UBTTaskNode: ["UBTTask_BlackboardBase", "UBTTask_MoveTo"],
  UBTService: ["UBTService_BlackboardBase"],
  UBTDecorator: ["UBTDecorator_BlackboardBase"],
  USubsystem: ["UGameInstanceSubsystem", "UWorldSubsystem", "ULocalPlayerSubsystem", "UEngineSubsystem"],
  UWorldSubsystem: ["UTickableWorldSubsystem"],
  UDataAsset: ["UPrimaryDataAsset"],
  IModuleInterface: ["FDefaultModuleImpl"],
  FDefaultModuleImpl: ["FDefaultGameModuleImpl"],
};

const PARENTS: ReadonlyMap<string, string> = new Map(
  Object.entries(SUBCLASSES).flatMap(([parent, children]) => children.map((name) => [name, parent] as const)),
);

/** For a base that is neither listed nor in the repository (a plugin's), Unreal's naming habits tell its kind. */
const PARENTS_BY_NAME: readonly (readonly [RegExp, string])[] = [
  [/^A[A-Z]\w*GameMode(?:Base)?$/, "AGameModeBase"],
  [/^A[A-Z]\w*GameState(?:Base)?$/, "AGameStateBase"],
  [/^A[A-Z]\w*PlayerState(?:Base)?$/, "APlayerState"],
  [/^A[A-Z]\w*PlayerController(?:Base)?$/, "APlayerController"],
  [/^A[A-Z]\w*AIController(?:Base)?$/, "AAIController"],
  [/^A[A-Z]\w*Character(?:Base)?$/, "ACharacter"],
  [/^A[A-Z]\w*Pawn(?:Base)?$/, "APawn"],
  [/^A[A-Z]\w*[a-z]/, "AActor"],
  [/^U[A-Z]\w*AbilitySystemComponent$/, "UAbilitySystemComponent"],
  [/^U[A-Z]\w*Component(?:Base)?$/, "UActorComponent"],
  [/^U[A-Z]\w*GameplayAbility$/, "UGameplayAbility"],
  [/^U[A-Z]\w*Widget(?:Base)?$/, "UWidget"],
  [/^U(?!Object$)[A-Z]\w*[a-z]/, "UObject"],
];

export function isEngineClass(name: string): boolean {
  return PARENTS.has(name) || name === "UObject";
}

/** A class from outside the repository, followed by its bases. */
export function engineAncestry(name: string): string[] {
  const parent = PARENTS.get(name) ?? PARENTS_BY_NAME.find(([pattern]) => pattern.test(name))?.[1];
  return parent === undefined ? [name] : [name, ...engineAncestry(parent)];
}

export interface Habitat {
  /** The machines on which an instance can exist. */
  readonly machines: Machines;
  /** Completes "`Class` is ...". Present when the class alone shows that its code runs on each of them. */
  readonly description?: string;
}

const HABITATS: Readonly<Record<string, Habitat>> = {
  AGameModeBase: { machines: SERVER, description: "a game mode, which only the server has" },
  AGameSession: { machines: SERVER, description: "a game session, which only the server has" },
  AAIController: { machines: SERVER, description: "an AI controller, which only the server has" },
  UBTNode: { machines: SERVER, description: "a behaviour tree node, which only the server runs" },
  UGameplayEffectExecutionCalculation: { machines: SERVER, description: "an effect execution, which the server runs" },
  UWidget: { machines: LOCAL_PLAYER, description: "a widget, which lives on a player's own machine" },
  AHUD: { machines: LOCAL_PLAYER, description: "a HUD, which lives on a player's own machine" },
  ULocalPlayer: { machines: LOCAL_PLAYER, description: "a local player" },
  ULocalPlayerSubsystem: { machines: LOCAL_PLAYER, description: "a local player's subsystem" },
  APlayerController: { machines: SERVER | OWNING_CLIENT },
  UControllerComponent: { machines: SERVER | OWNING_CLIENT },
  UGameplayAbility: { machines: SERVER | OWNING_CLIENT },
};

export function habitatOf(ancestry: readonly string[]): Habitat {
  const known = ancestry.find((name) => Object.hasOwn(HABITATS, name));
  return HABITATS[known ?? ""] ?? { machines: EVERYWHERE };
}
