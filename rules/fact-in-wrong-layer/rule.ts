import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  type ClassInfo,
  defaultOf,
  familyDeclares,
  mayTurnOn,
  namesSpelled,
  networkSwitch,
  obstacleToReplicating,
  type Project,
  type Property,
  parentChainOf,
  registrationOf,
} from "../../src/model/index.ts";
import { code, list } from "../../src/support/prose.ts";
import {
  AI_PAWN_NAME,
  PRIVATE_CLASS,
  PRIVATE_NAME,
  PROGRESSION_NAME,
  RESTRICTED_CONDITION,
} from "../../src/unreal/layers.ts";
import { RELEVANCY_FUNCTION } from "../../src/unreal/replication.ts";
import { undeliverableRpc } from "./undeliverable.ts";

const privateClassNames = (project: Project): string[] => namesSpelled(project, PRIVATE_CLASS);

export const factInWrongLayer: Rule = {
  id: "fact-in-wrong-layer",
  group: "Layers and lifecycle",
  rpc: undeliverableRpc,
  replicatedProperty(property: Property): Violation[] {
    const violation = stateOnGameMode(property) ?? progressionOnPawn(property) ?? leakedProperty(property);
    return violation ? [violation] : [];
  },
  class: { mentioning: privateClassNames, check: leakedClass },
};

function stateOnGameMode(property: Property): Violation | undefined {
  const { name, owner } = property;
  if (!owner.isA("AGameModeBase")) return undefined;
  return {
    // No client has the class, so none can be reading it there: nobody is shown to be left wrong.
    severity: "notice",
    at: property,
    message: `${code(name)} is replicated on ${code(owner.name)}, a game mode, which only the server has. No client ever receives it.`,
    advice: "Drop the specifier and its registration. If clients need the value, move it to the game state.",
  };
}

function progressionOnPawn(property: Property): Violation | undefined {
  const { name, owner, type } = property;
  const isEarned = PROGRESSION_NAME.test(name) && /^(?:u?int\d*|float|double)$/.test(type.name);
  if (!isEarned || !owner.isA("APawn") || AI_PAWN_NAME.test(owner.name)) return undefined;
  return {
    severity: "notice",
    at: property,
    about: "progression",
    message: `${code(name)} lives on ${code(owner.name)}, a pawn. It is lost when the pawn is destroyed, and players too far away to see the pawn do not receive it.`,
    advice: "Keep what a player earns on the player state.",
  };
}

function leakedProperty(property: Property): Violation | undefined {
  const { name, owner, type } = property;
  // `bHasPassword` and `bIsPrivate` say that there is a secret, and not what it is.
  const isOnlyAFlag = /^b[A-Z]/.test(name) && !/Impost|Traitor/.test(name);
  if (!PRIVATE_NAME.test(name) || isOnlyAFlag || /Num|Count/.test(name) || /^[AU][A-Z]/.test(type.name))
    return undefined;
  if (!isSentToOthers(property) || !reachesEveryone(owner)) return undefined;
  const registration = registrationOf(property)?.site;
  return {
    severity: "notice",
    at: property,
    about: "private",
    message: `${code(name)} looks private, but ${code(owner.name)} replicates it to other players. A cheater can read it from memory.`,
    advice: owner.isA("AGameStateBase")
      ? "Keep it on the server, and send each player their own part through their controller."
      : `Register it with ${code(`DOREPLIFETIME_CONDITION(${owner.name}, ${name}, COND_OwnerOnly);`)}, or keep it on the server.`,
    evidence: registration ? [{ path: registration.path, line: registration.line, note: "It is registered here" }] : [],
  };
}

function* leakedClass(info: ClassInfo): Iterable<Violation> {
  if (`class ${info.name}`.match(PRIVATE_CLASS) === null) return;
  const sent = parentChainOf(info)
    .flatMap(({ properties }) => properties)
    .filter((property) => property.isReplicated && isSentToOthers(property));
  if (sent.length === 0 || !reachesEveryone(info)) return;
  yield {
    severity: "notice",
    at: info,
    about: "private",
    message: `${code(info.name)} is private by name, but nothing in it limits who receives ${list(sent.map(({ name }) => code(name)))}. A cheater can read that from memory.`,
    advice: networkSwitch(info, "iris")?.value
      ? `Put it in an Iris group filter that admits only the players who may know. Iris does not call ${code(RELEVANCY_FUNCTION)}.`
      : `Override ${code(RELEVANCY_FUNCTION)} to admit only the players who may know. Iris does not call that, and needs a filter instead.`,
    evidence: sent.slice(0, 3).map(({ path, line, name }) => ({ path, line, note: `${code(name)} replicates` })),
  };
}

function isSentToOthers(property: Property): boolean {
  return !RESTRICTED_CONDITION.test(registrationOf(property)?.condition ?? "");
}

/** A plain component follows an owner that is not known here. */
function reachesEveryone(info: ClassInfo): boolean {
  if (!info.isA("AActor", "UPawnComponent", "UPlayerStateComponent", "UGameStateComponent")) return false;
  if (info.isA("AController") || obstacleToReplicating(info) || familyDeclares(info, [RELEVANCY_FUNCTION]))
    return false;
  return !mayTurnOn(defaultOf(info, "ownerOnly")) || mayTurnOn(defaultOf(info, "alwaysRelevant"));
}
