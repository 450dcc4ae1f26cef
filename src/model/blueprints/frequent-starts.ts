import { memoize } from "../../support/memoize.ts";
import { AXIS_NODE, TICK_EVENTS, UNCONDITIONAL_MACRO, WAITING_NODE } from "../../unreal/blueprint-nodes.ts";
import type { Blueprint } from "./blueprint.ts";
import type { GraphNode, Pin } from "./graph.ts";
import { isMachineTest } from "./machine-tests.ts";
import { type GraphStep, runFrom } from "./run.ts";

/** An exit that fires on every frame: always, while a stick is held, or while a timeline plays. */
export interface FrameStart {
  readonly kind: "tick" | "axis" | "held" | "timeline";
  readonly exit: Pin;
}

export function frameStartsOf(blueprint: Blueprint): FrameStart[] {
  return blueprint.nodes.flatMap((node) => (node.facts.isDisabled ? [] : (frequentStartOf(node) ?? [])));
}

function frequentStartOf(node: GraphNode): FrameStart | undefined {
  const frequentStart = (kind: FrameStart["kind"], name: string): FrameStart | undefined => {
    const exit = node.exits.find((pin) => pin.name === name);
    return exit && { kind, exit };
  };
  if (node.kind === "Event" && TICK_EVENTS.includes(node.name)) return frequentStart("tick", "then");
  if (AXIS_NODE.test(node.kind)) return frequentStart("axis", "then");
  if (node.kind === "Timeline") return node.pins.some(isWiredStart) ? frequentStart("timeline", "Update") : undefined;
  // Whether a button or a wheel repeats is up to its action's triggers, which are in another asset.
  const value = node.kind === "EnhancedInputAction" && node.results.find(({ name }) => name === "ActionValue");
  return value && value.type.category === "struct" ? frequentStart("held", "Triggered") : undefined;
}

function isWiredStart(pin: Pin): boolean {
  return pin.isExec && !pin.isOutput && pin.links.length > 0;
}

/** What follows it runs later and less often, or depends on a choice that may change from frame to frame. */
export function isGate({ node, previous }: GraphStep): boolean {
  if (!previous || node.facts.innerGraph !== undefined || UNCONDITIONAL_MACRO.test(node.name)) return false;
  if (WAITING_NODE.test(node.name)) return true;
  if (node.kind === "MacroInstance" || node.kind === "IfThenElse") return !isMachineTest(node);
  return node.exits.length > 1 && !/^(?:ExecutionSequence|DynamicCast|VariableGet|Tunnel)$/.test(node.kind);
}

/** The nodes that run on every frame for good, on one machine or another. */
export const everyFrameNodesOf: (blueprint: Blueprint) => ReadonlySet<GraphNode> = memoize((blueprint: Blueprint) => {
  const endless = frameStartsOf(blueprint).filter(({ kind }) => kind === "tick" || kind === "axis");
  return new Set(
    endless.flatMap(({ exit }) => [...runFrom(exit.node, { exit, stopsAt: isGate })].map(({ node }) => node)),
  );
});
