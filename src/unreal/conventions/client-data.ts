// What teams tend to mean by the names of arguments and members. These are guesses, and no facts of the engine.

const ANGLE_NAME =
  /(?:Yaw|Pitch|(?<!Dice|Die|Loot|Damage|Attack|Crit|Random)Roll(?!Result|Count)|Angle|Heading)(?![a-z])/;
const PREFERENCE_NAME = /Sensitivity|FieldOfView|FOV|Fov$|Seed$|Ping(?:Ms)?$|Latency$/;
/** How an animation is played, where any value only changes how the sender looks. */
const PLAYBACK_NAME = /Blend(?:In|Out|Time)|(?:Montage|Anim|Start|Next|^In|^)Section(?:Name)?$/;
/** How the sender looks, or which way they lean or walk in an animation. */
const APPEARANCE_NAME = /(?:Emote|Skin|Outfit|Costume|Cosmetic|Hair|Colou?r|Lean)(?![a-z])|Direction$/;
/** What a player is called, which they choose themselves. */
export const OWN_NAME = /(?:Nick|Player|Display|User)[Nn]ame$/;
const MOVEMENT_INPUT_NAME = /(?:Input|InputValue|Axis|AxisValue)$/;
export const PLACE_NAME = /(?:Location|Position|Pos|Point|Target|Origin|Start|End)$/;
const DIRECTION_NAME =
  /(?:Dir|Direction|Normal|Forward|Input|InputValue|InputVector|Axis)$|^(?:In|New|Client)?(?:Aim|Look)(?![a-z])/;

export function isNamedAsDirection(name: string): boolean {
  return DIRECTION_NAME.test(capitalised(name)) && !PLACE_NAME.test(name);
}

/** An angle, a stick's position, a preference, a look, a seed or a setting of playback: the player's to choose, if that is how it is used. */
export function isNamedAsPlayersChoice(name: string): boolean {
  const words = capitalised(name);
  const isAngle = ANGLE_NAME.test(words) && !/Speed|Rate/.test(words);
  return (
    isAngle ||
    [PREFERENCE_NAME, APPEARANCE_NAME, PLAYBACK_NAME, MOVEMENT_INPUT_NAME].some((pattern) => pattern.test(words))
  );
}

function capitalised(name: string): string {
  return name.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** A number that players compete for, or that decides a fight. */
export const STAT_NAME =
  /(?:Health|HitPoints|HP|Hp|Shields?|Armou?r|Lives|Mana|Stamina|Energy|Fuel|Ammo|Bullets|Rounds|Charges|Gold|Coins?|Gems|Keys|Money|Cash|Credits|Currency|Balance|Score|Points|Kills|XP|Xp|EXP|Exp|Experience|(?<=^|Current|Player|Character|Skill|Weapon|Upgrade)Level|Damage|AttackPower|Defen[cs]e|Quantity|Cool[Dd]own|FireRate|GravityScale|TimeDilation|AirControl|JumpMaxCount|(?:Max|Move|Movement|Walk|Run|Sprint)Speed)(?:Count|Amount|Value|Multiplier)?$/;
/** What a player owns, so that whatever is put into it is a grant. */
export const HOLDINGS_NAME = /Inventory|Backpack|Stash|Wallet|Owned|Unlocked|Purchased/;
/** A single number that is named after one of these is its page, its cursor or the like, and no item in it. */
export const CONTAINER_NAME = /Inventory|Backpack|Stash/;
export const QUANTITY_NAME = /(?:Amount|Count|Stacks?|StackSize)$/;

/** Where the crosshair points: the client's to choose, like a look direction, but with a range. */
export const AIM_POINT_NAME = /HitTarget|Crosshair|Cursor|Mouse|(?:Aim|Look)(?![a-z])/;
export const KEY_NAME = /(?:Id|ID|Name|Key)(?:s|List)?$/;
export const INDEX_NAME = /(?:Index|Idx|Slot)$|^(?:index|idx|slot)$/;
/** A place that the player is sent to, however far away it is. */
export const DESTINATION_NAME = /Spawn|Respawn|Revive|Teleport|Warp|(?:Save|Check)_?[Pp]oint/;
/** What an order or an attack is aimed at, which is not meant to be the sender's own. */
export const TARGET_NAME = /Target|Destination|Enemy|Victim/;
export const MISSILE_NAME = /Projectile|Bullet|Rocket|Missile|Grenade|Arrow|Bomb/;
/** A function that hands something out, or takes payment. */
export const GRANTING_NAME = /(?:Give|Grant|Award|Reward|Buy|Purchase|Sell|Craft|Unlock|AddItem|Heal)(?![a-z])/;
export const PRICE_NAME = /Price|Cost(?![a-z])/;
export const TIME_STEP_NAME = /Delta(?:Time|Seconds|T$)|TimeStep|^dt$/i;
export const VELOCITY_NAME = /Velocity|Speed|Impulse|Force|Accel/i;
/** A member that holds where the player is or how fast it goes, and not merely some place in the world. */
export const MOVEMENT_MEMBER =
  /^(?:(?:Last|Current|Server|Replicated|Verified|Valid|Known|Accepted|Client|Player|Authoritative)*(?:Location|Position|Velocity|Transform)|Max(?:Walk|Fly|Swim|CustomMovement)?Speed(?:Crouched)?|JumpZVelocity|MaxAcceleration)$/;

/** A number or enum that is named so may say whose an object is. */
export const IDENTITY_WORD = /Own|Team|Faction|Side|Player|User|Party|Squad|Guild|Group|Holder|Instigator/;

/** Words for what lag can change between a client's request and its arrival. */
const GAME_STATE_NAME =
  /Ammo|Cool[Dd]own|Stamina|Mana(?![a-z])|Energy|Health|Gold|Money|Coins|Credits|Currency|Charges|Rounds|Bullets|Reloading|Stunned|Dead(?![a-z])|Alive|CombatState|TimeSince|InClip|InMag|Last(?:Fire|Shot|Use|Attack)|(?:Last|Next)\w*Time|^b?Can[A-Z]/;
/** A validator must not test these, nor timers, footing or a count of recent requests. */
export const LAGGING_NAME = new RegExp(
  `${GAME_STATE_NAME.source}|^IsTimerActive|^GetTimerRemaining|^IsFalling|^IsMovingOnGround|This(?:Second|Frame|Window)|(?:Call|Request|R[Pp][Cc])Count`,
);
/** A client's test of these needs a twin on the server, and so does its test of a right. */
export const GATE_NAME = new RegExp(`${GAME_STATE_NAME.source}|Admin|Moderator|Permission|HasKey|Unlocked`);
/** A right that only some players have. */
export const PRIVILEGE_NAME = /(?:Admin|Moderator|Host|Leader|GameMaster|(?:Room|Lobby|Session)Owner)(?:Player)?$/;
/** Each holds the ways of spelling one rule of the game, any of which repeats another. */
export const GATE_TOPICS: readonly RegExp[] = [
  /Health|Dead|Alive/,
  /Ammo|Rounds|Bullets|Charges|InClip|InMag/,
  /Gold|Money|Coins|Credits|Currency/,
  /CombatState|Reloading|Stunned/,
  /Cool[Dd]own|TimeSince|Last(?:Fire|Shot|Use|Attack)|(?:Last|Next)\w*Time|^bCan[A-Z]/,
];
export const PACING_NAME = /TimeSince|(?:Last|Next)\w*Time/;
/** Skipping the gate of a preference or an effect gains a cheater little. */
export const SETTING_OR_EFFECT = /(?:Set|Play|Change|Toggle|Show|Stop)(?![a-z])|Sound|Anim|Emote|FX/;
/** Tuning, which lag leaves alone. */
export const SETTING_NAME =
  /Max|Min(?![a-z])|Cost|Price|Default|Duration|Capacity|Limit|Per[A-Z]|Class$|Type$|Comp(?:onent)?$|^[A-Z_]+$/;
