/** Each takes the class, then the property. */
export const REGISTERING_MACRO =
  /^DOREPLIFETIME(?:_CONDITION|_CONDITION_NOTIFY|_WITH_PARAMS|_WITH_PARAMS_FAST|_WITH_PARAMS_FAST_STATIC_ARRAY|_DIFFNAMES)?$/;
export const DISABLING_MACRO = /^DISABLE_REPLICATED_(?:PRIVATE_)?PROPERTY\w*$/;
export const DISABLING_CLASS_MACRO = /^DISABLE_ALL_CLASS_REPLICATED_PROPERTIES\w*$/;
/** It replaces the settings of an inherited property, for this class and those below it. */
export const RESETTING_MACRO = "RESET_REPLIFETIME_WITH_PARAMS";
export const REGISTERING_FUNCTION = "RegisterReplicatedLifetimeProperty";
/** From this version the engine registers, with no condition, what a list leaves out. For 5.5 that is unconfirmed. */
export const AUTOMATIC_REGISTRATION_SINCE = [5, 6] as const;
export const LIFETIME_FUNCTION = "GetLifetimeReplicatedProps";

/** Who receives a property under each condition. */
export const AUDIENCES: Readonly<Record<string, string>> = {
  COND_None: "everyone",
  COND_InitialOnly: "everyone, once",
  COND_OwnerOnly: "owner only",
  COND_SkipOwner: "everyone but the owner",
  COND_SimulatedOnly: "simulated proxies",
  COND_SimulatedOnlyNoReplay: "simulated proxies",
  COND_SimulatedOrPhysics: "simulated proxies and physics actors",
  COND_SimulatedOrPhysicsNoReplay: "simulated proxies and physics actors",
  COND_AutonomousOnly: "autonomous proxy only",
  COND_InitialOrOwner: "everyone once, then the owner",
  COND_ReplayOrOwner: "owner and replays",
  COND_ReplayOnly: "replays only",
  COND_SkipReplay: "everyone but replays",
  COND_Custom: "everyone, while switched on",
  COND_Dynamic: "chosen at run time",
  COND_NetGroup: "a net group",
  COND_Never: "nobody",
};

export function describeAudience(condition: string): string {
  return Object.hasOwn(AUDIENCES, condition) ? (AUDIENCES[condition] ?? "") : "chosen at run time";
}
