/** A pointer that the engine fills in some time after its holder exists. */
export interface Link {
  readonly kind: "pawn's player state" | "controller's player state" | "pawn" | "controller";
  /** How code fetches it: by the class that is asked, or "" for a function that takes no object. */
  readonly getters: Readonly<Record<string, readonly string[]>>;
  /** Tests that pass only once it is there. */
  readonly tests: readonly string[];
  /** The callbacks, as `Base::Name`, that run only once it is there. */
  readonly presentIn: readonly string[];
  /** A callback that runs when it is set, and also when it is cleared. */
  readonly notify?: string;
}

const POSSESSED_PAWN = [
  "APawn::SetupPlayerInputComponent",
  "APawn::PawnClientRestart",
  "APawn::OnRep_PlayerState",
  "APawn::OnRep_Controller",
  "AController::AcknowledgePossession",
];

export const LINKS: readonly Link[] = [
  {
    kind: "pawn's player state",
    getters: { APawn: ["GetPlayerState", "GetPlayerStateChecked"] },
    tests: ["IsPlayerControlled"],
    presentIn: ["APawn::OnRep_PlayerState"],
  },
  {
    kind: "controller's player state",
    getters: { AController: ["PlayerState", "GetPlayerState"], UUserWidget: ["GetOwningPlayerState"] },
    tests: [],
    presentIn: ["AController::OnRep_PlayerState"],
  },
  {
    kind: "pawn",
    getters: {
      AController: ["GetPawn", "GetCharacter"],
      APlayerState: ["GetPawn"],
      AHUD: ["GetOwningPawn"],
      UUserWidget: ["GetOwningPlayerPawn"],
      "": ["GetPlayerPawn", "GetPlayerCharacter"],
    },
    tests: [],
    presentIn: POSSESSED_PAWN,
    notify: "OnRep_Pawn",
  },
  {
    kind: "controller",
    getters: { APawn: ["Controller", "GetController"] },
    tests: ["IsLocallyControlled"],
    presentIn: POSSESSED_PAWN,
  },
];

/** Callbacks that run once in an object's life, or once for each possession, by the class that has them. */
export const ONE_SHOT_CALLBACKS: Readonly<Record<string, readonly string[]>> = {
  AActor: ["BeginPlay", "PostInitializeComponents", "PostNetInit"],
  APawn: ["SetupPlayerInputComponent", "PawnClientRestart", "OnRep_PlayerState", "OnRep_Controller"],
  AController: ["ReceivedPlayer", "SetupInputComponent", "AcknowledgePossession", "OnRep_PlayerState", "OnRep_Pawn"],
  UActorComponent: ["BeginPlay", "InitializeComponent"],
  UUserWidget: ["NativeConstruct", "NativeOnInitialized"],
};

/** Notifies that the engine never runs for a listen host, by class, with the callback that the host gets instead. */
export const HOST_CALLBACK_FOR: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  APawn: { OnRep_PlayerState: "PossessedBy", OnRep_Controller: "PossessedBy" },
  AController: { OnRep_PlayerState: "BeginPlay", OnRep_Pawn: "OnPossess" },
};
/** Set-up without which a player has no interface, no input or no abilities. */
export const ESSENTIAL_SET_UP: readonly string[] = ["AddToViewport", "AddMappingContext", "InitAbilityActorInfo"];

/** Calls whose result is meant to last, so that skipping one leaves its object half made. */
export const LASTING_SET_UP =
  /^(?:Add(?:Unique)?Dynamic|Add(?:UObject|UFunction|Lambda|WeakLambda)|Bind(?:Action|Axis|AbilityActivationToInputComponent)|CreateWidget|AddToViewport|AddMappingContext|InitAbilityActorInfo|SetText)$/;
/** It lasts as long as the controller, so only a player's first pawn has to do it. */
export const SET_UP_OF_PLAYER = "AddMappingContext";

/** In a game mode, these spawn a pawn during play. It then begins play before it is possessed. */
export const LATE_FIRST_PAWN_WORDS: readonly string[] = ["bDelayedStart", "Possess"];
export const RESPAWN_WORDS: readonly string[] = [
  "RestartPlayer",
  "RestartPlayerAtPlayerStart",
  "RestartPlayerAtTransform",
];

/** The game mode's callbacks for a new connection. Players who come by seamless travel keep their connection. */
export const LOGIN_CALLBACKS: readonly string[] = ["PostLogin", "OnPostLogin"];
/** Those that run for a player who comes by seamless travel. */
export const TRAVEL_CALLBACKS: readonly string[] = [
  "HandleSeamlessTravelPlayer",
  "InitSeamlessTravelPlayer",
  "PostSeamlessTravel",
  "HandleStartingNewPlayer_Implementation",
  "GenericPlayerInitialization",
];
/** Those that run once everyone has travelled, and the ways to go over all players there. */
export const START_CALLBACKS: readonly string[] = ["BeginPlay", "StartPlay", "HandleMatchHasStarted"];
export const PLAYER_LISTS: readonly string[] = ["PlayerArray", "GetPlayerControllerIterator", "GetControllerIterator"];
