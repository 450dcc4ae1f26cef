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
/** Off in a shipping build unless a target defines it. Without it, no controller ever gets a cheat manager. */
export const CHEAT_MANAGER_MACRO = "UE_WITH_CHEAT_MANAGER";
const CHEAT_CLASSES: readonly string[] = ["UCheatManager", "UCheatManagerExtension"];

/** Matched against a name's words, in lower case with spaces between. */
export const CHEAT_NAME =
  /\b(?:cheats?|debug|dbg|dev|god ?mode|no ?clip|console command|(?:give|unlock) all|infinite (?:ammo|health))\b|\bgod$/;
/** A command that any player may have, to get out of a spot where they are stuck. */
export const SELF_HARM_NAME = /Suicide|Die$|Kill(?:Self|Me)?$|GiveUp|Surrender|Unstuck/;
/** A flag that makes a player hard to beat. */
export const ADVANTAGE_NAME = /Invincib|Invulnerab|Immortal|God|Infinite|Unlimited|CanBeDamaged/;
/** The name is about catching cheaters. */
export const ANTI_CHEAT_NAME = /\b(?:anti|report\w*|detect\w*|suspect\w*)\b/;

export function isCheatClass(ancestry: readonly string[]): boolean {
  return CHEAT_CLASSES.some((base) => ancestry.includes(base));
}
