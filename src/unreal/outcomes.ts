/** What only the server may decide. */
export type OutcomeKind = "damage" | "grant" | "score" | "death" | "spawn";

const CALLS: Readonly<Record<OutcomeKind, readonly string[]>> = {
  damage: ["ApplyDamage", "ApplyPointDamage", "ApplyRadialDamage", "ApplyRadialDamageWithFalloff", "TakeDamage"],
  grant: ["GiveAbility", "GiveAbilityAndActivateOnce", "K2_GiveAbility", "K2_GiveAbilityAndActivateOnce"],
  score: ["SetScore"],
  death: ["Destroy", "K2_DestroyActor", "DestroyActor"],
  spawn: [
    "SpawnActor",
    "SpawnActorAbsolute",
    "SpawnActorDeferred",
    "BeginDeferredActorSpawnFromClass",
    "SpawnAIFromClass",
  ],
};

/** The engine's calls that decide an outcome, by name. */
export const OUTCOME_CALLS: ReadonlyMap<string, OutcomeKind> = new Map(
  (Object.keys(CALLS) as OutcomeKind[]).flatMap((kind) => CALLS[kind].map((name) => [name, kind] as const)),
);

/** The engine ignores these on a client's copy of a replicated actor, so a stray call there changes nothing. */
export const REFUSED_ON_CLIENTS: ReadonlySet<string> = new Set([...CALLS.grant, ...CALLS.death]);

/** Where the victim and the amount stand among a damage call's arguments. Without a position, the victim is the receiver or an area. */
export const DAMAGE_ARGUMENTS: ReadonlyMap<string, { readonly victim?: number; readonly amount: number }> = new Map([
  ["ApplyDamage", { victim: 0, amount: 1 }],
  ["ApplyPointDamage", { victim: 0, amount: 1 }],
  ["ApplyRadialDamage", { amount: 1 }],
  ["ApplyRadialDamageWithFalloff", { amount: 1 }],
  ["TakeDamage", { amount: 0 }],
]);

/** Applying a gameplay effect. The ability system does it only with authority or under a prediction key. */
export const EFFECT_APPLICATION = /^(?:BP_|K2_)?ApplyGameplayEffect(?:Spec)?To(?:Self|Target|Owner)$/;

/** The function of an actor in which all the engine's damage ends. */
export const DAMAGE_RECEIVER = "TakeDamage";
/** The calls that damage one actor. */
export const AIMED_DAMAGE_CALLS: readonly string[] = [DAMAGE_RECEIVER, "ApplyDamage", "ApplyPointDamage"];
/** The delegates through which an actor's components hear of its damage. */
export const DAMAGE_DELEGATES: readonly string[] = ["OnTakeAnyDamage", "OnTakePointDamage", "OnTakeRadialDamage"];
