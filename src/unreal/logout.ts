import { LOGIN_CALLBACKS } from "./arrival.ts";

/** What the engine runs on the server as a player joins, on a game mode or a game state. */
export const JOINING_CALLBACKS: readonly string[] = [
  ...LOGIN_CALLBACKS,
  "InitNewPlayer",
  "HandleStartingNewPlayer_Implementation",
  "GenericPlayerInitialization",
  "HandleSeamlessTravelPlayer",
  "AddPlayerState",
];

/** What it runs as one leaves, by the class that has it. The controller and the player state are then destroyed. */
export const LEAVING_CALLBACKS: Readonly<Record<string, readonly string[]>> = {
  AInfo: ["Logout", "RemovePlayerState"],
  APlayerState: ["Destroyed", "EndPlay", "OnDeactivated"],
  AController: ["Destroyed", "EndPlay", "OnNetCleanup", "PawnLeavingGame", "CleanupPlayerState"],
};

/** Delegates that tell of the same. */
export const LEAVING_DELEGATES: readonly string[] = [
  "GameModeLogoutEvent",
  "OnGameModeLogoutEvent",
  "OnDestroyed",
  "OnEndPlay",
];

/** The objects that stand for a player from login to logout. */
export const PLAYER_CLASSES: readonly string[] = ["AController", "APlayerState"];
