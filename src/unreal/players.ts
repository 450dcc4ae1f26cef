/** They take a world and a player's index. */
export const INDEXED_PLAYER_GETTERS: readonly string[] = [
  "GetPlayerController",
  "GetPlayerPawn",
  "GetPlayerCharacter",
  "GetPlayerState",
  "GetPlayerCameraManager",
];
export const FIRST_PLAYER_GETTER = "GetFirstPlayerController";

/** They give something that a machine has one of, whichever actor asks. */
export const MACHINE_GETTERS: readonly string[] = ["GetGameInstance", FIRST_PLAYER_GETTER, ...INDEXED_PLAYER_GETTERS];
/** They go through, or count, the player controllers that this machine has. */
export const CONTROLLER_LISTS: readonly string[] = ["GetPlayerControllerIterator", "GetNumPlayerControllers"];

/** They give a player's body or record, which is what gameplay acts on. */
export const PLAYER_PART_GETTER = /^(?:K2_)?Get(?:Player)?(?:Pawn|Character)$|^(?:Get)?PlayerState$/;
/** A property with one of these conditions, and so its notify, reaches no client but the owner. */
export const OWNER_CONDITION = /^COND_(?:OwnerOnly|AutonomousOnly|ReplayOrOwner)$/;
/** They need some player, and do the same whichever it is. */
export const ANY_PLAYER_CALL =
  /^(?:(?:Execute)?ConsoleCommand|GetWorld|GetWorldTimerManager|GetGameInstance|ServerTravel|OpenLevel\w*|SetPause)$/;
/** A game mode turns a player away by filling in the error that this is given. */
export const LOGIN_GATE = "PreLogin";
/** They hand an actor to a player. */
export const OWNERSHIP_CALLS: readonly string[] = ["Possess", "SetOwner", "SetInstigator", "RestartPlayer"];
/** The online subsystem answers on the machine that asked, for the player there. */
export const SESSION_CALLBACK = /(?:Find|Join|Create|Destroy)Sessions?Complete|SessionUserInviteAccepted/;
/** They show that the code wants the player at this machine, and knows that there may be none. */
export const LOCALITY_TEST = /^(?:IsLocal\w*|GetLocalPlayer|GetHUD)$/;

/** Each machine has one of its own, which serves the player there. */
export const MACHINE_SERVICES: readonly string[] = ["UGameInstance", "UGameInstanceSubsystem", "ULocalPlayerSubsystem"];

/** What gives an actor's controller, by the class that it is asked of. Each is null on a simulated proxy. */
export const CONTROLLER_GETTERS: ReadonlyMap<string, readonly string[]> = new Map([
  ["GetController", ["APawn", "UPawnComponent"]],
  ["Controller", ["APawn"]],
  ["GetInstigatorController", ["AActor"]],
  ["GetPlayerController", ["APlayerState"]],
  ["GetOwningController", ["APlayerState"]],
]);

/** What only a local player has, by the class that it is asked of. Each is null on the server for a remote player. */
export const LOCAL_PLAYER_PARTS: ReadonlyMap<string, readonly string[]> = new Map([
  ["GetLocalPlayer", ["APlayerController"]],
  ["GetHUD", ["APlayerController"]],
  ["MyHUD", ["APlayerController"]],
  ["PlayerInput", ["APlayerController"]],
  ["InputComponent", ["APlayerController", "APawn"]],
]);

/** A pawn's constructor that sets one of the first, or makes one of the second, sets it up for an AI. */
export const AI_SETTINGS: readonly string[] = ["AutoPossessAI", "AIControllerClass"];
export const AI_SENSES: readonly string[] = ["UPawnSensingComponent", "UAIPerceptionComponent"];
/** The classes whose code steers an AI's pawn. */
export const AI_DRIVER = /^(?:AAIController$|UBT(?:Task|Service))/;
/** A pawn with one of these is one that a player may possess. */
export const PLAYER_INPUT_WORDS: readonly string[] = [
  ...["BindAction", "BindAxis", "BindKey", "BindNativeAction", "BindAbilityActions", "AddMappingContext"],
  ...["AutoPossessPlayer", "UCameraComponent"],
];

export const WIDGET_FACTORY = "CreateWidget";
export const SCREEN_CALLS: readonly string[] = ["AddToViewport", "AddToPlayerScreen"];

/** The words with which a function can turn the server away. */
export const AUTHORITY_WORDS: readonly string[] = [
  "HasAuthority",
  "K2_HasAuthority",
  "IsNetAuthority",
  "IsOwnerActorAuthoritative",
  "IsNetSimulating",
  "ROLE_Authority",
  "NM_Client",
];

/** Other words that only a game for several machines has a use for. */
export const MULTIPLAYER_WORDS: readonly string[] = [
  "bReplicates",
  "SetReplicates",
  "ServerTravel",
  "ClientTravel",
  "CreateSession",
  "JoinSession",
];

const LOCAL_TESTS: readonly (readonly [base: string, test: string])[] = [
  ["AController", "IsLocalController()"],
  ["APawn", "IsLocallyControlled()"],
  ["APlayerState", "GetPlayerController() && GetPlayerController()->IsLocalController()"],
  ["UControllerComponent", "IsLocalController()"],
  ["UPawnComponent", "GetPawnChecked<APawn>()->IsLocallyControlled()"],
];

/** The test of local control, in a class that has one instance for each player. */
export function localTestFor(ancestry: readonly string[]): string | undefined {
  return LOCAL_TESTS.find(([base]) => ancestry.includes(base))?.[1];
}
