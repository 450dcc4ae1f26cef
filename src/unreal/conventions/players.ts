// Guesses from the names that teams give things.

/** An action that is there for developers. */
export const DEVELOPER_ACTION = /(?:Debug|Cheat|Test|Dev|Editor)(?![a-z])/;
/** An action that only whoever hosts the session is meant to take. */
export const HOST_ACTION =
  /(?:Host|Kick|Admin|(?:Start|Launch)(?:The)?(?:Game|Match)|(?:Game|Match)Start|Travel|(?:Game|Match|Lobby|Room|Server)Settings?|(?:Select|Change)Map)(?![a-z])/;
/** A test by such a name asks whether a match is under way. */
export const MATCH_BEGUN = /(?:Game|Match)Started|InProgress|CanJoin|Joinable/;
/** A class by such a name gathers players before a match. */
export const LOBBY_CLASS = /Lobby/;

/** Names which say that the player at this machine, or whichever comes first, is meant. */
export const LOCAL_PLAYER_NAME = /(?:Host|Local|Locally|FirstPlayer|This(?:Client|Machine)|Debug)(?![a-z])/;
/** Functions that say whether an actor may go on to its next stage of set-up. */
export const READINESS_QUERY = /^(?:CanChangeInitState|(?:Is|Are|Check)\w*Ready\w*|CanInit\w*|TryInit\w*)$/;
/** Classes named for the parts of a game that are played with no connection. */
export const OFFLINE_CLASS = /MainMenu|MenuGameMode|FrontEnd|Frontend|Title|Tutorial|Offline|Standalone|SinglePlayer/;
/** Words of code that serves whoever is at the screen. */
export const VIEWER_WORD =
  /Widget|HUD|Hud|UI\b|UI[A-Z]|Camera|View(?:port|Target|Point)|ToScreen|ScreenTo|PlayerScreen|Visib|Render|Audio|Listener|Cull|LOD|Significance|InputMode|Cursor|Mouse|InputKey|Radar|[Mm]inimap|Indicator|Cosmetic|Preview|Customi[sz]|Local(?:Player|P[aC]|Char)/;

/** Actions that players hold down, by their usual names; and names that say one press is meant. */
export const HELD_ACTION =
  /(?:Move|Look|Aim|Turn|Steer|Throttle|Thrust|Sprint|Fire|Shoot|Attack|Charge|Drag|Rotate|Boost|Spray|Beam|Channel|Hold|Held)(?![a-z])/;
export const ONE_OFF_ACTION = /Toggle|Switch|Stop|Cancel|Release/;

/** A member that holds what one player picked in a menu. */
export const PLAYERS_CHOICE =
  /(?:Nick|User|Player|Display)_?[Nn]ame|Nickname|(?:Selected|Chosen)(?!Map|Level|Stage|Mode|GameMode|Difficulty|Session|Room)/;
