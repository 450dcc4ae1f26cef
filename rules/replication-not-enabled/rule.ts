import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  type ClassInfo,
  couldBlueprint,
  effectsOf,
  hasNetworkMembers,
  isDefaultSubobject,
  isLeftToBlueprints,
  isServerOnly,
  isUnused,
  isWantedOnClients,
  networkFiles,
  type Obstacle,
  obstacleToReplicating,
  type Project,
  type Property,
  parentChainOf,
  type Rpc,
  sendersOf,
} from "../../src/model/index.ts";
import { code, list } from "../../src/support/prose.ts";
import { COMPONENT_REPLICATION } from "../../src/unreal/presentation.ts";
import { ACTOR_MOVES, localKindOf, VISIBLE_COMPONENTS } from "../../src/unreal/replication.ts";
import { inBlueprint } from "./in-blueprint.ts";
import { strandedComponent, unseenActor, unseenMovement } from "./unseen-actors.ts";

export const replicationNotEnabled: Rule = {
  id: "replication-not-enabled",
  group: "Replicated state",
  class: {
    mentioning: (project: Project) => [
      ...specifiersAsSpelled(project),
      ...VISIBLE_COMPONENTS,
      ...ACTOR_MOVES,
      ...COMPONENT_REPLICATION,
    ],
    check,
  },
  blueprint: inBlueprint,
};

/** Cheaper than the members' names, which every user of them mentions too. */
function specifiersAsSpelled(project: Project): string[] {
  const specifier = /\b(?:replicated(?:using)?|server|remote|client|netmulticast)\b/gi;
  return networkFiles(project).flatMap(({ cpp }) => cpp.code.match(specifier) ?? []);
}

function* check(info: ClassInfo): Iterable<Violation> {
  const unseen = unseenActor(info) ?? strandedComponent(info) ?? unseenMovement(info);
  if (unseen) yield unseen;
  const obstacle = obstacleFor(info);
  // One line in the parent mends its subclasses too. A game mode's members are for fact-in-wrong-layer.
  if (!obstacle || parentChainOf(info).slice(1).some(obstacleFor) || info.isA("AGameModeBase")) return;
  const properties = info.replicatedProperties;
  const members = [...properties, ...info.rpcs];
  const names = members.map(({ name }) => code(name));
  const switchedOff = obstacle.kind === "off" ? obstacle.setting?.site : undefined;
  const isOff = obstacle.kind === "off";
  const stillWorks = isOff && properties.length === 0 && isDefaultSubobject(info);
  const effect = stillWorks
    ? "Its RPCs arrive only because it is a default subobject, and would not if it were added at run time."
    : `${isOff ? "Unless a Blueprint ticks Replicates," : "So"} ${harm(info, properties.length > 0)}.`;
  yield {
    severity: stillWorks || needsNoNetwork(info) || (isOff && isLeftToBlueprints(info)) ? "notice" : "warning",
    at: info,
    message: `${code(info.name)} declares ${list(names, 3)} for the network, but ${cause(obstacle)}. ${effect}`,
    advice: advice(info, obstacle),
    evidence: [
      ...members.slice(0, 1).map(({ path, line, name }) => ({ path, line, note: `${code(name)} needs replication` })),
      ...(switchedOff
        ? [{ path: switchedOff.path, line: switchedOff.line, note: "Replication is switched off here" }]
        : []),
    ],
  };
}

/** No client wants any of its properties, and each RPC is unused or only called where its body is to run. */
function needsNoNetwork({ replicatedProperties, rpcs }: ClassInfo): boolean {
  const isThereAlready = (rpc: Rpc): boolean =>
    sendersOf(rpc).length > 0 &&
    sendersOf(rpc).every((site) => isServerOnly(site) === (rpc.kind === "server")) &&
    !(rpc.kind === "server" && couldBlueprint.call(rpc));
  const isLocal = (rpc: Rpc): boolean => isThereAlready(rpc) || isUnused(rpc);
  const isShown = replicatedProperties.length > 0 || rpcs.some(isThereAlready);
  return isShown && !replicatedProperties.some(isMissed) && rpcs.every(isLocal);
}

/** A notify is there for clients. So is any value of a class that only lacks the switch. */
function isMissed(property: Property): boolean {
  const { notify, owner } = property;
  if (!localKindOf(owner.ancestry)) return true;
  return (notify !== undefined && effectsOf(notify).length > 0) || isWantedOnClients(property);
}

function obstacleFor(info: ClassInfo): Obstacle | undefined {
  return hasNetworkMembers(info) ? obstacleToReplicating(info) : undefined;
}

function cause(obstacle: Obstacle): string {
  if (obstacle.kind === "local") return `it is ${obstacle.description}, which exists only on the machine that made it`;
  if (obstacle.kind === "unsupported") return "it is a plain object that does not override `IsSupportedForNetworking`";
  return obstacle.setting
    ? `the constructor of ${code(obstacle.setting.site.fn.className)} switches replication off`
    : "nothing in C++ switches its replication on";
}

function harm(info: ClassInfo, hasProperties: boolean): string {
  if (hasProperties) return "clients never see the server's values";
  return info.isA("UActorComponent")
    ? "its RPCs are lost wherever it is added at run time"
    : "its RPCs never reach another machine";
}

function advice(info: ClassInfo, obstacle: Obstacle): string {
  if (obstacle.kind === "local") {
    if (needsNoNetwork(info)) return "Drop the network specifiers and any registrations: they do nothing here.";
    return "Move them to a replicated actor: the player controller for a player's requests, a pawn or the game state for what others see.";
  }
  if (obstacle.kind === "unsupported") {
    const routing = info.rpcs.length > 0 ? " Its RPCs also need `GetFunctionCallspace` and `CallRemoteFunction`." : "";
    return `Override \`IsSupportedForNetworking\` to return true, and have its actor set \`bReplicateUsingRegisteredSubObjectList\` and call \`AddReplicatedSubObject\`.${routing}`;
  }
  const statement = info.isA("AActor") ? "bReplicates = true;" : "SetIsReplicatedByDefault(true);";
  const spawning = info.isA("AActor") ? " If it is spawned, spawn it on the server alone, or clients get two." : "";
  return `Put ${code(statement)} in the constructor of ${code(info.name)}.${spawning}`;
}
