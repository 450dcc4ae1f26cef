/** Draws a Blueprint's graph, for the writer to save. */
export class Node {
  graph = "EventGraph";
  readonly pins: Pin[] = [];

  constructor(
    readonly kind: string,
    readonly options: NodeOptions = {},
    inputs: Inputs = {},
    exits: readonly string[] = [],
  ) {
    for (const name of exits) this.out(name, "exec");
    for (const [name, source] of Object.entries(inputs)) {
      const from = source instanceof Node ? source.result() : source;
      const pin = this.pin(name, false, typeof from === "string" ? "string" : from.type);
      if (typeof from === "string") pin.value = from;
      else wire(from, pin);
    }
  }

  pin(name: string, isOutput: boolean, type: string): Pin {
    const known = this.pins.find((pin) => pin.name === name && pin.isOutput === isOutput);
    if (known) return known;
    const pin = { node: this, name, isOutput, type, links: [] };
    this.pins.push(pin);
    return pin;
  }

  out(name: string, type = "real"): Pin {
    return this.pin(name, true, type);
  }

  result(): Pin {
    return this.pins.find((pin) => pin.isOutput && pin.type !== "exec") ?? this.out("ReturnValue");
  }

  /** Splits a struct's pin, and gives one field. */
  field(name: string, field: string): Pin {
    return Object.assign(this.out(`${name}_${field}`), { parent: this.out(name) });
  }

  /** Wires the nodes one after another, from this node's first exit. */
  runs(...nodes: Node[]): this {
    return this.on(this.pins.find((pin) => pin.isOutput && pin.type === "exec")?.name ?? "then", ...nodes);
  }

  on(exit: string, ...nodes: Node[]): this {
    const [first] = nodes;
    if (first) wire(this.out(exit, "exec"), first.pin("execute", false, "exec"));
    for (const [index, node] of nodes.slice(1).entries()) nodes[index]?.runs(node);
    return this;
  }

  disabled(): this {
    this.options.isDisabled = true;
    return this;
  }
}

export interface Pin {
  readonly node: Node;
  readonly name: string;
  readonly isOutput: boolean;
  /** A category, such as `real`; then `:` and the path of a class or struct; then `[]` for an array. */
  readonly type: string;
  readonly links: Pin[];
  value?: string;
  parent?: Pin;
}

interface NodeOptions {
  name?: string;
  owner?: string;
  isLocal?: boolean;
  isDisabled?: boolean;
  flags?: number;
  /** The nodes that a collapsed graph or a macro starts from. */
  inner?: Node;
}

type Inputs = Record<string, Node | Pin | string>;
type Parameters = Record<string, string>;

export const VECTOR = "struct:/Script/CoreUObject.Vector";
export const ACTOR = "object:/Script/Engine.Actor";
const NET_FLAGS = { server: 0x200000, client: 0x1000000, multicast: 0x4000, reliable: 0x80 };

function wire(from: Pin, to: Pin): void {
  from.links.push(to);
  to.links.push(from);
}

function entry(kind: string, options: NodeOptions, parameters: Parameters = {}): Node {
  const node = new Node(kind, options, {}, ["then"]);
  for (const [name, type] of Object.entries(parameters)) node.out(name, type);
  return node;
}

/** `net` is as in "reliable server", or empty for an event that does not replicate. */
export function customEvent(name: string, net = "", parameters: Parameters = {}): Node {
  const words = net.split(" ").filter(Boolean) as (keyof typeof NET_FLAGS)[];
  return entry(
    "CustomEvent",
    { name, flags: words.reduce((all, word) => all | 0x40 | NET_FLAGS[word], 0) },
    parameters,
  );
}

export const event = (name: string): Node => entry("Event", { name, owner: "/Script/Engine.Actor" });
export const inputAxis = (name: string): Node => entry("InputAxisEvent", { name }, { AxisValue: "real" });
export const inputAction = (name: string): Node => new Node("InputAction", { name }, {}, ["Pressed", "Released"]);
export const functionEntry = (name: string, parameters?: Parameters): Node =>
  Object.assign(entry("FunctionEntry", { name }, parameters), { graph: name });
export const call = (name: string, inputs?: Inputs, owner?: string): Node =>
  new Node("CallFunction", { name, owner }, inputs, ["then"]);
export const pure = (name: string, inputs?: Inputs, owner = "/Script/Engine.KismetMathLibrary"): Node =>
  new Node("CallFunction", { name, owner }, inputs);
export const get = (name: string, options?: NodeOptions): Node => new Node("VariableGet", { name, ...options });
export const set = (name: string, value: Inputs[string], options?: NodeOptions, inputs?: Inputs): Node =>
  new Node("VariableSet", { name, ...options }, { [name]: value, ...inputs }, ["then"]);
export const branch = (Condition: Inputs[string]): Node => new Node("IfThenElse", {}, { Condition }, ["then", "else"]);
export const cast = (name: string, from: Inputs[string]): Node =>
  new Node("DynamicCast", { name }, { Object: from }, ["then", "CastFailed"]);
export const macro = (name: string, exits: readonly string[], inputs?: Inputs): Node =>
  new Node("MacroInstance", { name }, inputs, exits);
export const switchHasAuthority = (): Node => macro("Switch Has Authority", ["Authority", "Remote"]);

/** A collapsed graph, whose nodes `draw` wires from the tunnel that they start at to the one that they end at. */
export function collapsed(name: string, inputs: Inputs, draw: (start: Node, end: Node) => void): Node {
  const inner = Object.assign(new Node("Tunnel", {}, {}, ["execute"]), { graph: name });
  const end = new Node("Tunnel");
  draw(inner, end);
  return new Node("Composite", { name, inner }, inputs, ["execute"]);
}

/** All that is wired to these nodes, each in the graph of the node that it was found from. */
export function nodesFrom(roots: readonly Node[]): Node[] {
  const found = new Set(roots);
  for (const node of found) {
    if (node.options.inner) found.add(node.options.inner);
    for (const { node: other } of node.pins.flatMap((pin) => pin.links)) {
      if (!found.has(other)) found.add(Object.assign(other, { graph: node.graph }));
    }
  }
  return [...found];
}
