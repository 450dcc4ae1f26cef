/** Game modes named for the maps that players connect to, rather than travel to. */
export const ENTRY_GAME_MODE = /Lobby|Menu|Title|Entry|Login|Waiting|Room|FrontEnd/i;
