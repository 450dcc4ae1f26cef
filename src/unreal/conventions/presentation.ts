// Guesses from the names that teams give to what they show.

/** A class by such a name draws, or feeds, a player's interface. */
export const INTERFACE_CLASS = /Widget|HUD|Hud|ViewModel|UI(?![a-z])/;
/** A delegate by such a name tells listeners of a new value. */
export const CHANGE_EVENT = /Change|Update/;
