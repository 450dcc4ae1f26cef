/** `Map?listen`, `OpenLevel(..., "listen")`, and a session that a player hosts. */
export const LISTEN_OPTION = /"(?:[^"\n]*\?)?listen(?:\?[^"\n]*)?"|\bbIsDedicated\s*=\s*false/i;

export const SERVER_TRAVEL = "ServerTravel";
