import { LOGIN_CALLBACKS } from "./arrival.ts";

export const SEAMLESS_TRAVEL_FLAG = "bUseSeamlessTravel";

/** Where a player state hands its values to the one that replaces it. The engine's own copy only the engine's fields. */
export const TRAVEL_COPIERS: readonly string[] = ["CopyProperties", "SeamlessTravelTo"];

/** A player who arrives by seamless travel does not log in again. */
export const LOGIN_STEPS: readonly string[] = ["Login", "InitNewPlayer", ...LOGIN_CALLBACKS];

/** A game mode runs these as a player arrives, before that player can have sent anything. */
export const PLAYER_START_CALLBACK =
  /^(?:GetDefaultPawnClassForController|(?:Choose|Find)PlayerStart|SpawnDefaultPawn\w+|HandleSeamlessTravelPlayer|InitSeamlessTravelPlayer|HandleStartingNewPlayer)$/;
