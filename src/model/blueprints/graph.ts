import type { NodeFacts, PinFacts, PinType } from "../../facts/blueprint/facts.ts";
import type { Blueprint } from "./blueprint.ts";

const MAX_REROUTES = 200;

export class GraphNode {
  readonly kind: string;
  readonly name: string;
  readonly pins: readonly Pin[];
  /** Its data inputs. */
  readonly inputs: readonly Pin[];
  /** Its exec outputs. */
  readonly exits: readonly Pin[];
  /** It has no exec pin, and is worked out whenever a node that runs needs its value. */
  readonly isPure: boolean;

  constructor(
    readonly blueprint: Blueprint,
    readonly facts: NodeFacts,
  ) {
    this.kind = facts.kind;
    this.name = facts.name;
    this.pins = facts.pins.map((pin) => new Pin(this, pin));
    this.inputs = this.pins.filter((pin) => !pin.isOutput && !pin.isExec);
    this.exits = this.pins.filter((pin) => pin.isOutput && pin.isExec);
    this.isPure = !this.pins.some((pin) => pin.isExec);
  }

  /** An event, a function's first node or an input: nothing in the graph leads to it. */
  get isEntry(): boolean {
    const isLedTo = this.pins.some((pin) => pin.isExec && !pin.isOutput);
    return this.exits.length > 0 && !isLedTo && this.kind !== "Tunnel" && !this.facts.isDisabled;
  }

  get isCall(): boolean {
    return /^(?:Call\w*Function|Message)$/.test(this.kind);
  }

  /** What it gives, with a split struct counted once. For an event, its parameters. */
  get results(): Pin[] {
    return this.pins.filter((pin) => pin.isOutput && !pin.isExec && pin.whole === pin && pin.name !== "OutputDelegate");
  }

  input(name: string): Pin | undefined {
    return this.inputs.find((pin) => pin.name === name);
  }

  /** The object that it acts on, when that is not the Blueprint itself. */
  get target(): Pin | undefined {
    const source = this.input("self")?.source;
    return source?.node.kind === "Self" ? undefined : source;
  }
}

export class Pin {
  readonly name: string;
  readonly type: PinType;
  readonly isOutput: boolean;
  readonly isExec: boolean;

  constructor(
    readonly node: GraphNode,
    readonly facts: PinFacts,
  ) {
    this.name = facts.name;
    this.type = facts.type;
    this.isOutput = facts.isOutput;
    this.isExec = facts.type.category === "exec";
  }

  get links(): Pin[] {
    return this.facts.links.flatMap(([node, pin]) => this.node.blueprint.nodes[node]?.pins[pin] ?? []);
  }

  /** The output that feeds this input, past any reroute nodes. */
  get source(): Pin | undefined {
    let [pin] = this.links;
    for (let hops = 0; pin?.node.kind === "Knot" && hops < MAX_REROUTES; hops++) pin = pin.node.inputs[0]?.links[0];
    return pin;
  }

  /** The struct's own pin for a field of a split struct, and otherwise itself. */
  get whole(): Pin {
    let pin: Pin = this;
    for (let depth = 0; depth < 8; depth++) pin = this.node.pins[pin.facts.parent ?? -1] ?? pin;
    return pin;
  }
}

/** The pure nodes that are worked out to give these inputs their values, nearest first. */
export function feedersOf(inputs: readonly Pin[]): GraphNode[] {
  const pins = new Set(inputs);
  const found = new Set<GraphNode>();
  for (const pin of pins) {
    for (const { node } of pin.links) {
      if (!node.isPure || found.has(node)) continue;
      found.add(node);
      for (const input of node.inputs) pins.add(input);
    }
  }
  return [...found];
}
