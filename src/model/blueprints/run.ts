import { groupBy } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import { IDLE_INPUTS } from "../../unreal/blueprint-nodes.ts";
import type { Blueprint } from "./blueprint.ts";
import type { GraphNode, Pin } from "./graph.ts";
import { type Side, sideTaking } from "./machine-tests.ts";
import { calleeOf, rpcSentBy } from "./members.ts";

/** A node that runs, with how it was come to. */
export interface GraphStep {
  readonly node: GraphNode;
  readonly frame: Frame;
  readonly previous?: GraphStep;
  /** The exit of the previous node that led here. Absent at the start of a function that it called. */
  readonly exit?: Pin;
}

/** One run of an event, a function, a macro or a collapsed graph. */
export interface Frame {
  readonly caller?: GraphStep;
  readonly depth: number;
  readonly entered: Set<Pin>;
}

export interface RunOptions {
  /** Follows only what this side runs. Without it, a run goes on to wherever its RPCs arrive. */
  readonly side?: Side;
  /** Starts from this exit of the entry alone. */
  readonly exit?: Pin;
  /** Asked after the step has been given: nothing is followed on from such a step. */
  readonly stopsAt?: (step: GraphStep) => boolean;
}

/** Far more than a graph that people draw needs. */
const MAX_STEPS = 5000;
const MAX_DEPTH = 12;

const tunnelsOf: (blueprint: Blueprint) => ReadonlyMap<number, readonly GraphNode[]> = memoize((blueprint: Blueprint) =>
  groupBy(
    blueprint.nodes.filter(({ kind }) => kind === "Tunnel"),
    ({ facts }) => facts.graph,
  ),
);

/** Each node that an entry leads to, in the order of running, through calls, macros and collapsed graphs. */
export function* runFrom(entry: GraphNode, options: RunOptions = {}): Generator<GraphStep> {
  const start: GraphStep = { node: entry, frame: { depth: 0, entered: new Set() } };
  const pending: [GraphStep, Pin | undefined][] = [[start, undefined]];
  const leave = (previous: GraphStep, exits: readonly Pin[], frame = previous.frame, via?: Pin): void => {
    const taken = exits.filter((exit) => !options.side || (sideTaking(exit) ?? options.side) === options.side);
    for (const exit of taken.reverse()) {
      for (const pin of exit.links.filter((link) => !frame.entered.has(link))) {
        frame.entered.add(pin);
        pending.push([{ node: pin.node, frame, previous, exit: via ?? exit }, pin]);
      }
    }
  };

  for (let count = 0; count < MAX_STEPS; count++) {
    const [step, pin] = pending.pop() ?? [];
    if (!step) return;
    const { node, frame } = step;
    const named = (holder: GraphNode | undefined): Pin[] =>
      holder?.exits.filter(({ name }) => name === pin?.name) ?? [];
    // The compiler wires past a disabled node.
    if (node.kind === "Knot" || node.facts.isDisabled) {
      leave(step.previous ?? step, node.exits.slice(0, 1), frame, step.exit);
      continue;
    }
    if (pin && node.facts.innerGraph === undefined && node.kind !== "Tunnel" && IDLE_INPUTS.includes(pin.name))
      continue;
    yield step;
    if (options.stopsAt?.(step)) continue;

    const inner: Frame = { caller: step, depth: frame.depth + 1, entered: new Set() };
    if (node.kind === "Tunnel" && frame.caller) leave(step, named(frame.caller.node), frame.caller.frame);
    else if (node.facts.innerGraph !== undefined && frame.depth < MAX_DEPTH) {
      leave(step, (tunnelsOf(node.blueprint).get(node.facts.innerGraph) ?? []).flatMap(named), inner);
    } else leave(step, step === start && options.exit ? [options.exit] : node.exits);

    const callee = calleeOf(node);
    if (callee && frame.depth < MAX_DEPTH && runsHere(node, options.side) && !isInside(callee, step)) {
      pending.push([{ node: callee, frame: inner, previous: step }, undefined]);
    }
  }
}

function runsHere(call: GraphNode, side: Side | undefined): boolean {
  return side === undefined || rpcSentBy(call)?.kind !== (side === "server" ? "client" : "server");
}

function isInside(callee: GraphNode, { frame: { caller } }: GraphStep): boolean {
  return caller !== undefined && (calleeOf(caller.node) === callee || isInside(callee, caller));
}

/** The steps from the entry to this one. */
export function chainTo(last: GraphStep): GraphStep[] {
  const chain: GraphStep[] = [];
  for (let step: GraphStep | undefined = last; step; step = step.previous) chain.push(step);
  return chain.reverse();
}
