// Guesses from the names that teams give things. They lower a warning to a notice, and no more.

/** An action that is there for developers. */
export const DEVELOPER_ACTION = /(?:Debug|Cheat|Test|Dev|Editor)(?![a-z])/;
/** An action that only whoever hosts the session is meant to take. */
export const HOST_ACTION = /(?:Host|Kick|Admin|Start(?:Game|Match)|(?:Game|Match)Start|Travel)(?![a-z])/;
