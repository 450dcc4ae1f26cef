// Guesses from a team's names, about replicated state and outcomes.
import type { OutcomeKind } from "../outcomes.ts";

export const DEBUG_SWITCH = /^b\w*(?:Debug|Verbose)/;

/** Its callers are told to be on the server. */
export const NAMED_FOR_SERVER = /^(?:Server|Auth(?:ority)?)(?:[A-Z_])|(?:OnServer|ServerOnly|_Server|_Auth(?:ority)?)$/;
/** It fills in an object that is being made. */
export const NAMED_FOR_SET_UP =
  /^(?:[Ii]nit|Deinit|[Ss]et[Uu]p|SetDefaults|Copy|Construct|Load(?:From|Data|Save|Game|State))/;
/** It fills in an object that has just been made or read from a save. */
export const NAMED_FOR_LOADING = /^(?:Init(?!iat)|PostLoad|Fix[Uu]p|Deseriali[sz]e)/;

/** What games call their own outcomes. The name is trusted only where the repository has no body to read. */
export const CUSTOMARY_OUTCOME_CALLS: ReadonlyMap<string, OutcomeKind> = new Map([
  ...["AddScore", "AddKill", "AwardPoints"].map((name) => [name, "score"] as const),
  ...["GiveItem", "GrantItem", "GiveWeapon", "AddToInventory"].map((name) => [name, "grant"] as const),
]);

/** What games call the members that hold a score or a balance. */
export const TALLY_NAMES: readonly string[] = ["Score", "Kills", "KillCount", "Gold", "Coins", "Money", "Currency"];
