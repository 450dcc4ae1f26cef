// What an uncooked Blueprint asset says, as plain data. A class is named by its path: `/Script/Engine.Actor` for C++,
// and `/Game/Doors/BP_Door.BP_Door_C` for another Blueprint.

export type AssetFacts =
  | { readonly kind: "blueprint"; readonly blueprint: BlueprintFacts }
  /** A mesh, a texture or any other asset without a generated class. */
  | { readonly kind: "other" }
  /** `reason` completes "it was not read:". */
  | { readonly kind: "unreadable"; readonly reason: string };

export interface BlueprintFacts {
  /** The generated class, such as `BP_Door_C`. */
  readonly name: string;
  readonly parent: string;
  /** Only those that differ from the parent's. Absent when the class keeps its defaults in a format of its own. */
  readonly defaults?: Defaults;
  readonly components: readonly ComponentFacts[];
  readonly variables: readonly VariableFacts[];
  /** The nodes of all its graphs. */
  readonly nodes: readonly NodeFacts[];
}

export const NETWORK_DEFAULTS = [
  "bReplicates",
  "bReplicateMovement",
  "bAlwaysRelevant",
  "bOnlyRelevantToOwner",
  "bNetUseOwnerRelevancy",
  "bNetLoadOnClient",
  "NetCullDistanceSquared",
  "NetUpdateFrequency",
  "NetDormancy",
  "NetExecutionPolicy",
  "NetSecurityPolicy",
  "ReplicationPolicy",
] as const;

export type Defaults = Readonly<
  Partial<Record<(typeof NETWORK_DEFAULTS)[number] | "InitialLifeSpan", boolean | number | string>>
>;

export interface ComponentFacts {
  readonly name: string;
  readonly type: string;
  /** Absent when it is left as the component's class, or the parent, has it. */
  readonly replicates?: boolean;
}

export interface PinType {
  /** `exec`, `bool`, `int`, `real`, `object`, `struct` and so on. */
  readonly category: string;
  /** The class, struct or enum. */
  readonly object?: string;
  readonly container?: "array" | "set" | "map";
}

export interface VariableFacts {
  readonly name: string;
  readonly type: PinType;
  readonly isReplicated: boolean;
  readonly notify?: string;
  /** Such as `COND_OwnerOnly`. */
  readonly condition?: string;
}

export interface NodeFacts {
  /** The node's class without `K2Node_`, such as `CallFunction`. */
  readonly kind: string;
  /** Its graph, as a number that means something within this asset only. */
  readonly graph: number;
  /** The event, function, variable, macro or class that it stands for. Empty for a node such as a branch. */
  readonly name: string;
  /** The class that has the member, unless that is this Blueprint or one of its parents. */
  readonly owner?: string;
  /** The variable belongs to a function. */
  readonly isLocal?: true;
  readonly isDisabled?: true;
  /** How a custom event replicates. */
  readonly net?: { readonly kind: "server" | "client" | "multicast"; readonly isReliable: boolean };
  /** The graph in this asset that a collapsed node or a macro stands for. */
  readonly innerGraph?: number;
  readonly pins: readonly PinFacts[];
}

export interface PinFacts {
  readonly name: string;
  readonly isOutput: boolean;
  readonly type: PinType;
  /** What is typed in, or the object that is picked. */
  readonly value?: string;
  /** For a field of a split struct: the index of the whole struct's pin. */
  readonly parent?: number;
  /** The pins at the other ends of its wires, as indices of a node and of a pin in it. */
  readonly links: readonly (readonly [node: number, pin: number])[];
}
