/** They run their text as a console command. */
export const CONSOLE_CALLS: ReadonlySet<string> = new Set([
  "ConsoleCommand",
  "ExecuteConsoleCommand",
  "ProcessConsoleExec",
  "CallFunctionByNameWithArguments",
  "Exec",
]);

/** They give a player controller its cheat manager. */
export const CHEAT_ENABLERS: ReadonlySet<string> = new Set(["EnableCheats", "AddCheats"]);
const CHEAT_CLASSES: readonly string[] = ["UCheatManager", "UCheatManagerExtension"];

/** Matched against a name's words, in lower case with spaces between. */
export const CHEAT_NAME =
  /\b(?:cheats?|debug|dbg|dev|god ?mode|no ?clip|console command|(?:give|unlock) all|infinite (?:ammo|health))\b|\bgod$/;
/** The name is about catching cheaters. */
export const ANTI_CHEAT_NAME = /\b(?:anti|report\w*|detect\w*|suspect\w*)\b/;

export function isCheatClass(ancestry: readonly string[]): boolean {
  return CHEAT_CLASSES.some((base) => ancestry.includes(base));
}
