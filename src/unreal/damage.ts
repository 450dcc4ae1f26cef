import { DAMAGE_ARGUMENTS } from "./outcomes.ts";

/** The engine's calls that deal damage. */
export const DAMAGE_CALLS: readonly string[] = [...DAMAGE_ARGUMENTS.keys()];

/** How an effect's calculation reads the hit that it was made from. */
export const EFFECT_HIT_READERS: ReadonlyMap<string, string> = new Map([
  ["GetHitResult", "FHitResult"],
  ["GetOrigin", "FVector"],
  ["GetPhysicalMaterial", "FHitResult"],
]);
export const EFFECT_OUTPUT = "AddOutputModifier";

/** The delegates through which a client's target data reaches the server. */
export const TARGET_DATA_DELEGATES: readonly string[] = ["AbilityTargetDataSetDelegate", "ValidData"];

/** A function that has one of these words is hit or damage code. */
export const HIT_OR_DAMAGE_WORDS: readonly string[] = [
  ...DAMAGE_CALLS,
  "FDamageEvent",
  "FPointDamageEvent",
  "FRadialDamageEvent",
  "OnTakeAnyDamage",
  "OnTakePointDamage",
  "OnTakeRadialDamage",
  "AddHitResult",
  "GetDamageAttribute",
  "FGameplayAbilityTargetData_SingleTargetHit",
  "AbilityTargetDataSetDelegate",
  "CallServerSetReplicatedTargetData",
];

/** The engine's names, and what projects call their own. */
export const DAMAGE_CALL = /^(?:Execute_)?(?:Apply|Take|Deal|Receive|Inflict|Cause|Do)\w*Damage(?:WithFalloff|To\w+)?$/;
/** Damage that is dealt, and not a stat that wards it off. */
export const DAMAGE_MAGNITUDE = /Damage(?![._]?(?:Reflect|Reduc|Resist|Mitigat|Absor|Block|Immun))/;
export const HEALTH_NAME = /Health|HitPoints|HP$|Hp$|Shield|Armou?r/;

/** A number that ends so is an amount, whatever comes before: `RangedDamage`, `CritMultiplier`. */
export const AMOUNT_NAME = /(?:Damage|Dmg|Amount|Mult|Multiplier|Bonus|Scale)$/;
/** How far the player wound an attack up, which is theirs to choose within its limits. */
export const WIND_UP_NAME = /Charge|Draw|Held|Hold|Combo/;
/** Inputs that scale damage without being the amount, by the words in their names. */
export const DAMAGE_MODIFIERS = [
  [/Bone|Head(?:[Ss]hot|Hit)|Crit|Weak(?:Spot|Point)|BodyPart|HitZone/, "bone"],
  [/Surface|PhysMat|PhysicalMaterial/, "surface"],
  [/Dist(?:ance)?(?![a-z])|Range|Radius/, "distance"],
] as const;
