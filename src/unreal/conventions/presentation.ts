// Guesses from the names that teams give to what they show.

/** A class by such a name draws, or feeds, a player's interface. */
export const INTERFACE_CLASS = /Widget|HUD|Hud|ViewModel|UI(?![a-z])/;
/** A delegate by such a name tells listeners of a new value. */
export const CHANGE_EVENT = /Change|Update/;
/** A function by such a name is meant for remote clients, and not for a listen host. */
export const CLIENT_ONLY_WORK = /Client|Predict|Reconcil|Sync|Ping|Latency|Replicat|^OnRep/;
/** A Blueprint event or a plugin's function by such a name plays a sound or an effect. */
export const PLAYING_CALL = /^(?:BP_|K2_|On)*(?:Play|Spawn)[A-Z]/;
/** A function by such a name gives an object its first values. */
export const INITIALISER = /^Init|Init(?:iali[sz]e)?$/;
