/** What a player gains by, as it is spelled after `Can` or `May`. `CanJump` and `CanTick` put nothing at stake. */
const STAKES =
  "Damage|Hurt|Harm|Attack|Hit|Kill|Fire|Shoot|Heal|Revive|Open|Unlock|Enter|Join|Use|Interact|Buy|Purchase|Afford|" +
  "Pay|Spend|Sell|Trade|Transfer|Withdraw|Loot|Pick(?:ed)?[Uu]p|Take|Claim|Collect|AddItem|Equip|Craft|Build|Upgrade|" +
  "Spawn|Respawn|Restart|Teleport|Capture|Score|Vote|StartMatch|StartGame|Activate|Cast|Edit(?!Change)|Modify|Demolish|PerformAction";
const PRIVILEGES = "Access|Kick|Ban|Admin|Moderate|Cheat|Command";
const CLAIMS = "Hit|Shot|Damage|Target|TargetData|Move|Movement|Request|Purchase|Trade|Client|Player|User|Token|Ticket";
const WORD_END = "(?![a-z])";
const ANY_WORDS = "(?:[A-Z][a-z0-9]*)*?";
const ASKS = `(?:^|[a-z_])(?:Can|May|Allows?)${ANY_WORDS}`;

/** The name says outright that it decides who or what is trusted. */
const TRUST_NAME = new RegExp(
  [
    `${ASKS}(?:${PRIVILEGES})${WORD_END}`,
    `^(?:Is|Has|Check)${ANY_WORDS}(?:Permissions?|Privileges?|Access|Rights|Admin|Moderator)${WORD_END}`,
    `^(?:Is${ANY_WORDS})?(?:Authori[sz]ed?|Authenticated?|Permitted|Trusted|Legit(?:imate)?|Whitelisted|Banned|Blacklisted)${WORD_END}`,
    `^(?:Server_?)?(?:Validate|Verify)${ANY_WORDS}(?:${CLAIMS})${WORD_END}`,
    `^(?:Is)?(?:Valid(?:Hit|Shot|Request|Purchase)|(?:Hit|Shot|TargetData|Request|Purchase)Valid)$`,
    "^Is(?:Allowed|Owner|OwnedBy|Host)$",
  ].join("|"),
);

const STAKE_NAME = new RegExp(
  [
    `${ASKS}(?:${STAKES})(?:e?d)?${WORD_END}`,
    `^Is${ANY_WORDS}(?:(?:${STAKES}|Action|Request|Player)${ANY_WORDS}Allowed|Allowed${ANY_WORDS}(?:${STAKES}))${WORD_END}`,
    `^(?:Is)?(?:Valid(?:${CLAIMS})|(?:${CLAIMS})Valid)$`,
  ].join("|"),
);

/** Questions about the display or the editor, whatever else the name holds. */
const HARMLESS_NAME =
  /(?:Show|Display|Draw|Render|Preview|Highlight|Sound|Cosmetic|Effect|Widget|Menu|Tooltip|Camera|Editor|Asset|File|Tab)s?(?![a-z])/;

/** `trust` decides who or what is believed, and `stake` whether a player may do something that pays. */
export type PermissionKind = "trust" | "stake";

/** What a function or flag of this name decides. A flag's `b` is left off. */
export function permissionKindOf(name: string): PermissionKind | undefined {
  if (HARMLESS_NAME.test(name)) return undefined;
  return TRUST_NAME.test(name) ? "trust" : STAKE_NAME.test(name) ? "stake" : undefined;
}

/** A check or flag whose `false` lets the player in. */
export const DENIAL_NAME = /Banned|Blacklisted|Cheating|Cheater|Suspicious/;
/** A flag that holds the result of a validation. */
export const VALIDITY_FLAG =
  /(?:Valid|Validated|Verified|Allowed|PassedChecks?|ChecksPassed|LineOfSight|InRange|WithinRange)$/;

/** A switch on how two parties stand, or on how a test came out, whose `default` is the case nobody foresaw. */
export const SWITCH_ON_VERDICT = /\bswitch\s*\([^{;]*(?:Team|Relation|Attitude|Result|Compar)/;
/** A constant that means "could not tell". */
export const FAILURE_CONSTANT = /^INDEX_NONE$|Invalid|Unknown|Error|Fail|Undetermined|Indeterminate|NotFound|TimedOut/;
/** Something whose absence is an answer: there is no requirement, or nothing in the way. */
export const OPTIONAL_THING =
  /Requir|Optional|Restrict|Filter|Condition|Cooldown|Cost|Limit|Lock(?![a-z])|Current|Existing|Occup|Active|Equipped|Last|Previous|Block/;
/** Who asks, or who is acted on. */
export const PARTY =
  /Instigator|Attacker|Causer|Victim|Target|Player|Controller|Character|Pawn|Owner|User|Requester|Buyer|World|\bP[CS]\b/;
/** What holds the answer. An actor without any other component or member merely lacks that feature. */
export const RECORD_KEEPER =
  /Team|Faction|Inventory|Wallet|Price|Currency|Economy|Ammo|AbilitySystem|Permission|Ownership|(?:Game|Player)State|GameMode|Subsystem|Manager(?!Component)|Service|Session|Database|Table|FindRow|(?:Allow|White|Ban|Access)[Ll]ist/;

/** A parameter that says which machine a call comes from, or at what time a client saw something. */
export const NETWORK_PARAMETER =
  /\b(?:b(?:Is|From|On|Has)?(?:Simulated(?:Proxy)?|Server|Client|Authority|Authoritative|Predicted|Remote)|(?:In)?(?:Client(?:Fire|Hit|Shot)?|Rewind|Hit|Shot)Time(?:[sS]tamp)?)\b/g;

/** A comment that admits unfinished work. */
export const UNFINISHED_NOTE = /\b(?:to-?do|fixme|hack|temporary|stub|placeholder|for now|not implemented)\b/i;
