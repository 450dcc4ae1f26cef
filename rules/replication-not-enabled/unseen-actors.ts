// Actors with no network members of their own, which clients need all the same.
import type { Violation } from "../../src/diagnostic/violation.ts";
import { isBoolLiteral, print } from "../../src/facts/cpp/expressions.ts";
import {
  type ClassInfo,
  callsNamed,
  classesHeldBy,
  classOf,
  defaultOf,
  deliveryOf,
  existsOnServerAlone,
  familyOf,
  hasNetworkMembers,
  isServerOnly,
  likelyPathsTo,
  mayTurnOn,
  networkFiles,
  obstacleToReplicating,
  outsideBaseOf,
  type Project,
  type Property,
  type Site,
  spawnsOf,
} from "../../src/model/index.ts";
import { groupBy } from "../../src/support/collections.ts";
import { memoize } from "../../src/support/memoize.ts";
import { code } from "../../src/support/prose.ts";
import { COMPONENT_REPLICATION } from "../../src/unreal/presentation.ts";
import { ACTOR_MOVES, HOLDING_CALLS, SETTING_SPELLINGS, VISIBLE_COMPONENTS } from "../../src/unreal/replication.ts";
import { pathEvidence } from "../shared/writes/wording.ts";

/** An actor that the server spawns or holds for all to see, and that does not replicate. */
export function unseenActor(info: ClassInfo): Violation | undefined {
  // One that moves every frame gets its looks from a Blueprint.
  const isVisible =
    info.constructors.some((fn) => fn.mentionsAny(VISIBLE_COMPONENTS)) ||
    info.definitionsOf("Tick").some((fn) => fn.mentionsAny(ACTOR_MOVES));
  if (!isVisible || networkFiles(info.project).length === 0 || familyOf(info).some(hasNetworkMembers)) return undefined;
  const obstacle = obstacleToReplicating(info);
  // A constructor that switches replication off has chosen.
  if (obstacle?.kind !== "off" || obstacle.setting) return undefined;
  const spawn = existsOnServerAlone(info) ? spawnsOf(info)[0] : undefined;
  const holder = holdersIn(info.project).get(info)?.[0].property;
  const site = spawn ?? (holder && takingOf(holder, info));
  if (!site) return undefined;
  const act = `${code(site.fn.symbol)} ${spawn ? "spawns" : "takes hold of"} ${code(info.name)} on the server`;
  const held = holder ? `, and the replicated ${code(holder.name)} points at it` : "";
  return {
    severity: "warning",
    at: info,
    message:
      `${act}${held}, but nothing in C++ switches its replication on. Unless a Blueprint ticks Replicates, ` +
      `clients ${spawn ? "never see it" : "see it stay where it was"}.`,
    advice: `Put \`bReplicates = true;\` in the constructor of ${code(info.name)}.`,
    evidence: pathEvidence(likelyPathsTo(site)[0], site, act),
  };
}

/** An actor whose constructor has a component replicate, which it can do only through an actor that does. */
export function strandedComponent(info: ClassInfo): Violation | undefined {
  const site = (info.isA("AActor") ? info.constructors : [])
    .flatMap((fn) => callsNamed(fn, ...COMPONENT_REPLICATION))
    .find(
      ({
        expression: {
          receiver,
          arguments: [value],
        },
      }) => receiver && value && isBoolLiteral(value, true),
    );
  if (!site?.expression.receiver || familyOf(info).some(hasNetworkMembers)) return undefined;
  const obstacle = obstacleToReplicating(info);
  if (obstacle?.kind !== "off" || obstacle.setting) return undefined;
  const component = code(print(site.expression.receiver));
  return {
    severity: "warning",
    at: info,
    message:
      `${code(info.name)} has ${component} replicate, but nothing in C++ switches the actor's own replication on. ` +
      "A component travels with its actor, so unless a Blueprint ticks Replicates, clients never get its state.",
    advice: `Put \`bReplicates = true;\` in the constructor of ${code(info.name)}.`,
    evidence: [{ path: site.path, line: site.line, note: `${component} is set to replicate` }],
  };
}

const holdersIn = memoize((project: Project) =>
  groupBy(
    networkFiles(project)
      .flatMap(({ classes }) => classes.flatMap((info) => info.replicatedProperties))
      .filter(({ type }) => [type, ...type.arguments].some(({ name }) => name.startsWith("A")))
      .flatMap((property) => classesHeldBy(property).map((held) => ({ held, property }))),
    ({ held }) => held,
  ),
);

/** Where the server, as it stores the actor, also attaches it or gives it an owner. */
function takingOf(holder: Property, info: ClassInfo): Site | undefined {
  return deliveryOf(holder)
    .changes.flatMap(({ site }) => callsNamed(site.fn, ...HOLDING_CALLS))
    .find(
      (call) => call.expression.receiver && classOf(call.fn, call.expression.receiver) === info && isServerOnly(call),
    );
}

/** A replicated actor that only the server moves in play, and whose movement does not replicate. */
export function unseenMovement(info: ClassInfo): Violation | undefined {
  const mayMove = info.functions.some((fn) => fn.mentionsAny(ACTOR_MOVES)) && outsideBaseOf(info) === "AActor";
  const isReplicated = mayMove && mayTurnOn(defaultOf(info, "replicates"));
  const moves = isReplicated ? info.functions.flatMap((fn) => callsNamed(fn, ...ACTOR_MOVES)) : [];
  const own = moves.filter(({ expression }) => !expression.receiver);
  if (own.length === 0 || !own.every(isServerOnly)) return undefined;
  const saysSo = ({ functions }: ClassInfo): boolean =>
    functions.some((fn) => fn.mentionsAny(SETTING_SPELLINGS.movement));
  const path = own.flatMap(likelyPathsTo).find(({ occasion }) => occasion === "tick");
  if (!path || familyOf(info).some(saysSo)) return undefined;
  const act = `${code(path.site.fn.symbol)} moves ${code(info.name)} on the server alone`;
  return {
    severity: "warning",
    at: info,
    about: "movement",
    message: `${act}, but nothing in C++ switches its movement replication on. Unless a Blueprint ticks Replicate Movement, clients see it stand still.`,
    advice: `Put \`SetReplicatingMovement(true);\` in the constructor of ${code(info.name)}.`,
    evidence: pathEvidence(path, path.site, act),
  };
}
