import type { Blueprint, Blueprints } from "../../model/index.ts";
import type { Sides } from "../change/sides.ts";
import type { AssetChange } from "./load.ts";

/** One changed Blueprint, before and after. A side is absent when it is added or deleted. */
export type Pair = Partial<Sides<Blueprint>>;

/** Leaves out what cannot be compared, so that an unread asset neither brings a finding nor clears one. */
export function pairsOf(assets: AssetChange, blueprints: Sides<Blueprints>): Pair[] {
  const changed = (side: "base" | "head"): Blueprint[] =>
    blueprints[side].all.filter(({ path }) => assets.paths.has(path));
  const isUnread = (side: "base" | "head", path: string): boolean => assets[side].get(path)?.kind === "unreadable";
  const before = new Map(changed("base").map((blueprint) => [blueprint.path, blueprint]));
  const kept = new Set(changed("head").map(({ path }) => path));
  const gone = new Set([...before.values()].filter(({ path }) => !kept.has(path) && !isUnread("head", path)));
  const takeFormer = (head: Blueprint): Blueprint | undefined => {
    const former = [...gone].find(({ name }) => name === head.name) ?? [...gone].find((base) => looksAlike(base, head));
    if (former) gone.delete(former);
    return former;
  };
  const atHead = changed("head")
    .filter(({ path }) => !isUnread("base", path))
    .map((head) => ({ base: before.get(head.path) ?? takeFormer(head), head }));
  // What seems deleted may have moved to a file that was not read.
  const mayHaveMoved = [...assets.paths].some((path) => isUnread("head", path));
  return [...atHead, ...(mayHaveMoved ? [] : [...gone].map((base) => ({ base })))];
}

/** A renamed Blueprint keeps its parent, and most of its events and variables. */
function looksAlike(base: Blueprint, head: Blueprint): boolean {
  const [was, now] = [membersOf(base), new Set(membersOf(head))];
  return base.facts.parent === head.facts.parent && was.filter((name) => now.has(name)).length * 2 > was.length;
}

function membersOf({ facts: { variables, nodes } }: Blueprint): string[] {
  return [...variables, ...nodes.filter(({ kind }) => kind === "CustomEvent")].map(({ name }) => name);
}
