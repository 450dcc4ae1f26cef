import { memoize } from "../../support/memoize.ts";
import type { ClassInfo } from "../symbols/class-info.ts";
import { type Blueprint, type NetEvent, netEventOf } from "./blueprint.ts";
import type { GraphNode } from "./graph.ts";
import { type NativeClass, nativeClassOf } from "./native.ts";

/** The Blueprints in which a node's function or variable may be, nearest first. */
function holdersOf({ blueprint, facts: { owner } }: GraphNode): readonly Blueprint[] {
  const isOwn = owner === undefined || !owner.startsWith("/");
  return (isOwn ? blueprint : blueprint.others.classAt(owner, blueprint))?.lineage ?? [];
}

function nativeHolderOf(node: GraphNode): NativeClass | undefined {
  return holdersOf(node)[0]?.native ?? nativeClassOf(node.facts.owner, node.blueprint);
}

/** The repository's C++ class that has the node's function or variable, or inherits it. */
export function nativeOwnerOf(node: GraphNode): ClassInfo | undefined {
  return nativeHolderOf(node)?.info;
}

/** The names of the C++ classes, the engine's included, that the node's function or variable may come from. */
export function ownerAncestryOf(node: GraphNode): readonly string[] {
  const { name = "", ancestry = [] } = nativeHolderOf(node) ?? {};
  // An asset names a class without its prefix, which nothing tells for a class that is out of sight.
  return ancestry.length > 0 || name === "" ? ancestry : [`U${name}`, `A${name}`];
}

/** The event or function that a call runs, when it is in a Blueprint that was read. */
export const calleeOf: (node: GraphNode) => GraphNode | undefined = memoize((node: GraphNode) => {
  if (!node.isCall) return undefined;
  const holders = node.kind === "CallParentFunction" ? node.blueprint.lineage.slice(1) : holdersOf(node);
  return holders.map((holder) => holder.entryNamed(node.name)).find(Boolean);
});

/** The RPC that a call sends, whether a Blueprint or C++ declares it. */
export function rpcSentBy(node: GraphNode): Omit<NetEvent, "node"> | undefined {
  if (!node.isCall || node.kind === "CallParentFunction") return undefined;
  const inGraph = holdersOf(node).map((holder) => netEventOf(holder.entryNamed(node.name)));
  return inGraph.find(Boolean) ?? (calleeOf(node) ? undefined : nativeOwnerOf(node)?.findRpc(node.name));
}

export interface MemberVariable {
  readonly isReplicated: boolean;
  readonly hasNotify: boolean;
  /** Absent when C++ declares it. */
  readonly holder?: Blueprint;
}

/** What a Get or Set node names. Nothing for a local, or a member of a class that was not read. */
export function variableOf(node: GraphNode): MemberVariable | undefined {
  if (node.facts.isLocal) return undefined;
  for (const holder of holdersOf(node)) {
    const variable = holder.facts.variables.find(({ name }) => name === node.name);
    if (variable) return { isReplicated: variable.isReplicated, hasNotify: variable.notify !== undefined, holder };
  }
  const property = nativeOwnerOf(node)?.findProperty(node.name);
  return property && { isReplicated: property.isReplicated, hasNotify: property.notifyName !== undefined };
}
