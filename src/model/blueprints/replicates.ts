import { REPLICATED_BASES, REPLICATION_SWITCHES } from "../../unreal/blueprint-nodes.ts";
import { localKindOf, UNREPLICATED_BASES } from "../../unreal/replication.ts";
import { obstacleToReplicating } from "../setup/enabling.ts";
import { defaultOf, mayTurnOn } from "../setup/settings.ts";
import type { Blueprint } from "./blueprint.ts";
import type { GraphNode } from "./graph.ts";

export type Replication =
  | { readonly kind: "on" | "unknown" }
  /** A widget, a game mode or the like, whatever its settings. */
  | { readonly kind: "local"; readonly description: string }
  /** `unticked` is the Blueprint that clears the box. Without one, nothing ever set it. */
  | { readonly kind: "off"; readonly unticked?: Blueprint };

/** How a new instance starts. A Blueprint saves only what differs from its parent, so the nearest word counts. */
export function replicationOf(blueprint: Blueprint): Replication {
  const { native } = blueprint;
  const description = localKindOf(native?.ancestry ?? []);
  if (description) return { kind: "local", description };
  for (const member of blueprint.lineage) {
    const { defaults } = member.facts;
    if (!defaults) return { kind: "unknown" };
    if (defaults.bReplicates === false) return { kind: "off", unticked: member };
    if (defaults.bReplicates) return { kind: "on" };
  }
  if (!native) return { kind: "unknown" };
  if (native.info ? obstacleToReplicating(native.info)?.kind === "off" : UNREPLICATED_BASES.has(native.name)) {
    return { kind: "off" };
  }
  const setting = native.info && defaultOf(native.info, "replicates");
  return { kind: (setting ? mayTurnOn(setting) : blueprint.isA(...REPLICATED_BASES)) ? "on" : "unknown" };
}

/** By a child, by a Blueprint that adds it as a component, or by a Set Replicates node, among the Blueprints read. */
export function isSwitchedOnElsewhere(blueprint: Blueprint): boolean {
  const { others } = blueprint;
  const isKin = (other: Blueprint | undefined): boolean =>
    other !== undefined && (other.lineage.includes(blueprint) || blueprint.lineage.includes(other));
  const switchesOn = (node: GraphNode): boolean =>
    REPLICATION_SWITCHES.includes(node.name) &&
    node.inputs.some((pin) => pin.type.category === "bool" && (pin.source || pin.facts.value === "true")) &&
    isKin(node.target ? others.classAt(node.target.type.object, node.blueprint) : node.blueprint);
  return others.all.some(
    (other) =>
      (other.facts.defaults?.bReplicates === true && other.lineage.includes(blueprint)) ||
      other.facts.components.some(({ type, replicates }) => replicates && isKin(others.classAt(type, other))) ||
      (other.facts.nodes.some(({ name }) => REPLICATION_SWITCHES.includes(name)) && other.nodes.some(switchesOn)),
  );
}
