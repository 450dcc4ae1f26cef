import { memoize } from "../../support/memoize.ts";
import { AXIS_NODE, TICK_EVENTS } from "../../unreal/blueprint-nodes.ts";
import type { Blueprint } from "./blueprint.ts";
import type { GraphNode, Pin } from "./graph.ts";
import { runFrom } from "./run.ts";

/** An exit that fires on every frame: always, while a stick is held, or while a timeline plays. */
export interface FramePulse {
  readonly kind: "tick" | "axis" | "held" | "timeline";
  readonly exit: Pin;
}

export function framePulsesOf(blueprint: Blueprint): FramePulse[] {
  return blueprint.nodes.flatMap((node) => (node.facts.isDisabled ? [] : (pulseOf(node) ?? [])));
}

function pulseOf(node: GraphNode): FramePulse | undefined {
  const pulse = (kind: FramePulse["kind"], name: string): FramePulse | undefined => {
    const exit = node.exits.find((pin) => pin.name === name);
    return exit && { kind, exit };
  };
  if (node.kind === "Event" && TICK_EVENTS.includes(node.name)) return pulse("tick", "then");
  if (AXIS_NODE.test(node.kind)) return pulse("axis", "then");
  if (node.kind === "Timeline") return node.pins.some(isWiredStart) ? pulse("timeline", "Update") : undefined;
  // Whether a button repeats is up to its action's triggers, which are in another asset.
  const value = node.kind === "EnhancedInputAction" && node.results.find(({ name }) => name === "ActionValue");
  return value && value.type.category !== "bool" ? pulse("held", "Triggered") : undefined;
}

function isWiredStart(pin: Pin): boolean {
  return pin.isExec && !pin.isOutput && pin.links.length > 0;
}

/** The nodes that can run on every frame, on any machine. */
export const everyFrameNodesOf: (blueprint: Blueprint) => ReadonlySet<GraphNode> = memoize(
  (blueprint: Blueprint) =>
    new Set(framePulsesOf(blueprint).flatMap(({ exit }) => [...runFrom(exit.node, { exit })].map(({ node }) => node))),
);
