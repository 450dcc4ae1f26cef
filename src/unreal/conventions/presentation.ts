// Guesses from the names that teams give to what they show.

/** A class by such a name draws, or feeds, a player's interface. */
export const INTERFACE_CLASS = /Widget|HUD|Hud|ViewModel|UI(?![a-z])/;
/** A delegate by such a name tells listeners of a new value. */
export const CHANGE_EVENT = /Change|Update/;
/** A function by such a name is meant for remote clients, and not for a listen host. */
export const CLIENT_ONLY_WORK = /Client|Predict|Reconcil|Sync|Ping|Latency|Replicat|^OnRep/;
/** A Blueprint event or a plugin's function by such a name plays a sound or an effect. */
export const PLAYING_CALL = /^(?:BP_|K2_|On)*Play[A-Z]/;
/** A function by such a name gives an object its first values. */
export const INITIALISER = /^Init|Init(?:iali[sz]e)?$/;
/** A function by such a name replaces a dead pawn with a new one. */
export const RESPAWNING_CALL = /Respawn(?:Player|Character|Pawn)?$|^RestartPlayer/;
/** A member by such a name keeps the value that an actor started with. */
export const STARTING_VALUE = /^(?:Initial|Original|Default)[A-Z]/;
/** A class by such a name serves the view of the player at this machine. */
export const CAMERA_CLASS = /Camera/;
/** A member by such a name is kept by the server for itself. */
export const SERVERS_OWN = /^b?Server[A-Z]|Server$|ServerOnly/;
/** A function by such a name is meant to be a multicast. */
export const NAMED_MULTICAST = /^(?:Net)?Multi_?[cC]ast/;
/** A multicast by such a name ends a state that is off to begin with. */
export const ENDING_ACTION = /Stop|End|Finish|Exit|Leave/;
/** Verbs that name an action which is over in a moment, unless the name also speaks of a setting, as `SetFireMode` does. */
export const BRIEF_ACTION =
  /^(?!.*(?:Set|Toggle|Mode)(?![a-z])).*(?<!Multi)(?:Fire|Shoot|Attack|Melee|Jump|Roll|Dash|Dodge|Mantl|Vault|Reload|Emote|Parry|HitStop|HitReact(?:ion)?|Flinch|Stagger|Knock[bB]ack|Cast|Montage)(?:e|ed|ing)?(?![a-z])/;
/** A function by such a name runs as an action's animation ends. */
export const ENDS_ANIMATION =
  /Montage\w*(?:End|Blend|Complete)|(?<!Round|Match|Game|Phase|Wave)(?:Ended|Finished|Completed)$/;
/** A Blueprint event by such a name shows or plays something. */
export const COSMETIC_EVENT =
  /(?:Play|Show|Spawn|Update|Apply)\w*(?:FX|Sound|Montage|Anim|Particle|Visual|Material|Mesh)|Play\w*Effect/;
