import { cached } from "../../support/memoize.ts";
import {
  CARRYING_NODE,
  CLAMP,
  HIT_BREAKER,
  MATH_LIBRARY,
  PICKING_INPUT,
  SCALE_FREE,
  UNCONDITIONAL_MACRO,
} from "../../unreal/blueprint-nodes.ts";
import { TRACE_CALL } from "../../unreal/sinks.ts";
import { feedersOf, type GraphNode, type Pin } from "./graph.ts";
import type { Frame, GraphStep } from "./run.ts";

/**
 * How a value comes from a client's: it is as `chosen` as that is; it is what a trace from the client's point `hit`;
 * or it only `depends` on it, as a comparison, a clamp or a look-up does.
 */
export type Influence = "chosen" | "hit" | "depends";

const STRONGEST_FIRST: readonly Influence[] = ["chosen", "hit", "depends"];
const MAX_DEPTH = 100;

/** Follows one parameter of an event through a run. It has to be told of each step, in order. */
export class ClientValue {
  private readonly variables = new Map<string, Influence>();
  private readonly outputs = new Map<Frame, Map<GraphNode, Influence | undefined>>();
  private pure = new Map<Frame, Map<GraphNode, Influence | undefined>>();

  constructor(private readonly parameter: Pin) {}

  /** Notes what the step stores and gives. */
  pass({ node, frame }: GraphStep): void {
    const influence = this.through(node, frame, 0);
    cached(this.outputs, frame, () => new Map()).set(node, influence);
    if (node.kind !== "VariableSet") return;
    if (influence) this.variables.set(node.name, influence);
    else this.variables.delete(node.name);
    this.pure = new Map();
  }

  /** Of an input, with the fields of a split struct. */
  at(input: Pin, frame: Frame, depth = 0): Influence | undefined {
    const pins = input.links.length > 0 ? [input] : input.node.inputs.filter(({ whole }) => whole === input);
    return strongest(pins.flatMap(({ links }) => links).map((output) => this.from(output, frame, depth + 1)));
  }

  private from(output: Pin, frame: Frame, depth: number): Influence | undefined {
    const { node, whole } = output;
    if (depth > MAX_DEPTH) return undefined;
    if (whole === this.parameter && !frame.caller) return "chosen";
    if (node.isEntry || node.kind === "Tunnel") {
      const argument = frame.caller?.node.input(whole.name);
      return frame.caller && argument && this.at(argument, frame.caller.frame, depth);
    }
    if (!node.isPure) return this.outputs.get(frame)?.get(node);
    const known = cached(this.pure, frame, () => new Map());
    if (!known.has(node)) {
      // First, so that a loop of wires ends.
      known.set(node, undefined);
      known.set(node, this.through(node, frame, depth));
    }
    return known.get(node);
  }

  private through(node: GraphNode, frame: Frame, depth: number): Influence | undefined {
    const of = (pins: readonly Pin[]): Influence | undefined =>
      strongest(pins.map((pin) => this.at(pin, frame, depth)));
    const wired = node.inputs.filter(({ links }) => links.length > 0);
    if (node.kind === "VariableSet") return of(wired.filter(({ name }) => name !== "self"));
    const any = of(wired);
    if (node.kind === "VariableGet" && !any) {
      // A function reads its own parameter as a local.
      const argument = node.facts.isLocal ? frame.caller?.node.input(node.name) : undefined;
      return frame.caller && argument ? this.at(argument, frame.caller.frame, depth) : this.variables.get(node.name);
    }
    if (!any) return undefined;
    if (TRACE_CALL.test(node.name))
      return of(wired.filter(({ name }) => name === "Start")) === "chosen" ? "hit" : undefined;
    if (any === "hit") return "hit";
    return carries(node) && of(wired.filter(({ name }) => !PICKING_INPUT.test(name))) === "chosen"
      ? "chosen"
      : "depends";
  }
}

function carries(node: GraphNode): boolean {
  if (CARRYING_NODE.test(node.kind) || node.name === HIT_BREAKER) return true;
  if (node.kind === "MacroInstance") return UNCONDITIONAL_MACRO.test(node.name);
  if (node.facts.owner !== MATH_LIBRARY || SCALE_FREE.test(node.name)) return false;
  return CLAMP.test(node.name) ? clampsRunningTotal(node) : node.results[0]?.type.category !== "bool";
}

/** `Clamp(Health + Amount)` keeps the health in range, and still lets the amount decide where in it. */
function clampsRunningTotal(clamp: GraphNode): boolean {
  const sum = (clamp.input("Value") ?? clamp.input("A"))?.source?.node;
  return /^(?:Add|Subtract)_/.test(sum?.name ?? "") && feedersOf(sum?.inputs ?? []).some(isMemberRead);
}

function isMemberRead({ kind, facts }: GraphNode): boolean {
  return kind === "VariableGet" && !facts.isLocal;
}

function strongest(influences: readonly (Influence | undefined)[]): Influence | undefined {
  return STRONGEST_FIRST.find((influence) => influences.includes(influence));
}
