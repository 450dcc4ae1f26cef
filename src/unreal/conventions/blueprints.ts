// Guesses from the names that teams give to assets, and to the variables in them.

const ART_PREFIX = /^(?:T|TX|TEX|M|MI|MF|ML|MPC|PM|SM|SK|SKM|SKEL|PHYS|P|NS|SC|SW|AM|BS|IA|IMC|DT|RT|HDR)_/;
const ART_SUFFIX = /_(?:Cue|Montage|Skeleton|PhysicsAsset|BuiltData|Inst|Mat|Normal|BaseColor)\.uasset$/i;
const ART_FOLDER = /(?:^|\/)(?:Textures?|Materials?|Sounds?|Audio|Music|Wavs|Fonts?|Megascans|Movies)\//i;
/** Each actor that is placed in a partitioned level has a file here. */
const PLACED_ACTORS = /\/__External(?:Actors|Objects)__\//;
const BLUEPRINT_NAME = /^(?:[AW]?BP[A-Z]*|B|GA|AC)_|(?:BP|Blueprint|Component)\.uasset$/;

/** False for obvious art, which is most of a game's bytes and is not worth fetching. */
export function mayBeBlueprint(path: string): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1);
  if (!/\.uasset$/i.test(name) || PLACED_ACTORS.test(path)) return false;
  return BLUEPRINT_NAME.test(name) || !(ART_PREFIX.test(name) || ART_SUFFIX.test(name) || ART_FOLDER.test(path));
}

/** These are fetched first, when not all can be. */
export function looksLikeBlueprint(path: string): boolean {
  return BLUEPRINT_NAME.test(path.slice(path.lastIndexOf("/") + 1)) || /\/Blueprints?\//i.test(path);
}

/** A number by such a name is something to win or lose by. It is matched without the name's spaces. */
export const STAKE_NAME =
  /^(?!Last|Prev|Old).*(?:Health|HitPoints|HP(?![a-z])|Shield|Armou?r|Damage|Ammo|Stamina|Mana(?!g)|Energy|Gold|Money|Cash|Coins|Credits|Currency|Score|Points$|Kills|Lives|Experience|XP(?![a-z])|(?:Walk|Run|Sprint|Move(?:ment)?|Fly|Swim|Max)Speed|JumpZVelocity)/i;
/** A function by such a name hurts or heals whatever it is called on. It is matched without the name's spaces. */
export const HURTING_CALL =
  /(?:Apply|Take|Deal|Receive|Inflict|Cause|Do)\w*Damage|^Damage|(?:Update|Change|Modify|Reduce|Remove|Add)Health|HealthChange/i;
/** A flag by such a name holds only while an action is under way, or keeps count of one. */
export const ACTION_FLAG = /ing(?![a-z])|Can(?![a-z])|Cool[Dd]own|Count|Timer?(?![a-z])/;
